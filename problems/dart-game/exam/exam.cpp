// Stack scan: a bonus pushes a score, and an option edits the top one or two.
#include <numeric>
#include <string>
#include <vector>

using namespace std;

int solution(string dartResult) {
    vector<int> stack = {0}; // Something for a star on the first throw to double.
    int points = 0;
    for (char mark : dartResult) {
        if (mark >= '0' && mark <= '9') {
            points = 10 * points + (mark - '0');
        } else if (mark == '*') {
            stack.back() *= 2;
            stack[stack.size() - 2] *= 2;
        } else if (mark == '#') {
            stack.back() *= -1;
        } else {
            int score = points;
            if (mark != 'S') score *= points;
            if (mark == 'T') score *= points;
            stack.push_back(score);
            points = 0;
        }
    }
    return accumulate(stack.begin(), stack.end(), 0);
}
