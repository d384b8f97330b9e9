// N queens, by backtracking. It prints a log of its search, with rows and columns counted from 0.
//
//   c++ -o queens queens.cpp && ./queens 8 | backtrail queens 8 --log -

#include <cstdlib>
#include <iostream>
#include <vector>

// Prints a step, and the line that took it. Flushing keeps the log whole if the program crashes.
#define LOG(step) (std::cout << step << " @" << __LINE__ << std::endl)

int n;
std::vector<int> queens; // the column of each row's queen

bool fits(int row, int col) {
    for (int r = 0; r < row; r++) {
        if (queens[r] == col || std::abs(queens[r] - col) == row - r) return false;
    }
    return true;
}

void solve(int row) {
    if (row == n) {
        LOG("solution");
        return;
    }
    for (int col = 0; col < n; col++) {
        if (!fits(row, col)) {
            LOG("reject " << row << ' ' << col);
            continue;
        }
        queens.push_back(col);
        LOG("place " << row << ' ' << col);
        solve(row + 1);
        queens.pop_back();
        LOG("remove " << row << ' ' << col);
    }
}

int main(int argc, char **argv) {
    n = argc > 1 ? std::atoi(argv[1]) : 8;
    solve(0);
}
