// Hash map: remember where each letter last stood.
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

vector<int> solution(string s) {
    unordered_map<char, int> lastSeen;
    vector<int> distances;
    int position = 0;
    for (char letter : s) {
        distances.push_back(lastSeen.count(letter) ? position - lastSeen[letter] : -1);
        lastSeen[letter] = position++;
    }
    return distances;
}
