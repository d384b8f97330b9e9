// A 9x9 sudoku, by backtracking. It prints a log of its search, with rows and columns counted from 0.
//
//   java Main.java PUZZLE | backtrail sudoku PUZZLE --log -

class Main {
    static int[][] grid = new int[9][9];

    public static void main(String[] args) {
        if (args.length != 1 || args[0].length() != 81) {
            System.err.println("Give the puzzle as 81 digits and dots.");
            System.exit(2);
        }
        for (int cell = 0; cell < 81; cell++) {
            grid[cell / 9][cell % 9] = Math.max(0, Character.digit(args[0].charAt(cell), 10));
        }
        solve(0);
    }

    static void solve(int cell) {
        while (cell < 81 && grid[cell / 9][cell % 9] != 0) cell++;
        if (cell == 81) {
            log("solution");
            return;
        }
        int row = cell / 9, col = cell % 9;
        for (int value = 1; value <= 9; value++) {
            if (!fits(row, col, value)) {
                log("reject " + row + " " + col + " " + value);
                continue;
            }
            grid[row][col] = value;
            log("place " + row + " " + col + " " + value);
            solve(cell + 1);
            grid[row][col] = 0;
            log("remove " + row + " " + col);
        }
    }

    static boolean fits(int row, int col, int value) {
        for (int i = 0; i < 9; i++) {
            int inBox = grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3];
            if (grid[row][i] == value || grid[i][col] == value || inBox == value) return false;
        }
        return true;
    }

    // Prints a step, and the line that took it.
    static void log(String step) {
        System.out.println(step + " @" + new Throwable().getStackTrace()[1].getLineNumber());
    }
}
