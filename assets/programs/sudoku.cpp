// A 9x9 sudoku, by backtracking. It prints a log of its search, with rows and columns counted from 0.
//
//   c++ -o sudoku sudoku.cpp && ./sudoku PUZZLE | backtrail sudoku PUZZLE --log -

#include <cstring>
#include <iostream>

// Prints a step, and the line that took it. Flushing keeps the log whole if the program crashes.
#define LOG(step) (std::cout << step << " @" << __LINE__ << std::endl)

int grid[9][9];

bool fits(int row, int col, int value) {
    for (int i = 0; i < 9; i++) {
        int in_box = grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3];
        if (grid[row][i] == value || grid[i][col] == value || in_box == value) return false;
    }
    return true;
}

void solve(int cell) {
    while (cell < 81 && grid[cell / 9][cell % 9] != 0) cell++;
    if (cell == 81) {
        LOG("solution");
        return;
    }
    int row = cell / 9, col = cell % 9;
    for (int value = 1; value <= 9; value++) {
        if (!fits(row, col, value)) {
            LOG("reject " << row << ' ' << col << ' ' << value);
            continue;
        }
        grid[row][col] = value;
        LOG("place " << row << ' ' << col << ' ' << value);
        solve(cell + 1);
        grid[row][col] = 0;
        LOG("remove " << row << ' ' << col);
    }
}

int main(int argc, char **argv) {
    if (argc != 2 || std::strlen(argv[1]) != 81) {
        std::cerr << "Give the puzzle as 81 digits and dots.\n";
        return 2;
    }
    for (int cell = 0; cell < 81; cell++) {
        char symbol = argv[1][cell];
        grid[cell / 9][cell % 9] = symbol >= '1' && symbol <= '9' ? symbol - '0' : 0;
    }
    solve(0);
}
