// Bitwise OR: write the overlaid row in binary, pad it to n, replace the digits.
#include <bitset>
#include <string>
#include <vector>

using namespace std;

vector<string> solution(int n, vector<int> arr1, vector<int> arr2) {
    vector<string> rows;
    for (int row = 0; row < n; row++) {
        string cells = bitset<16>(arr1[row] | arr2[row]).to_string(' ', '#');
        rows.push_back(cells.substr(16 - n));
    }
    return rows;
}
