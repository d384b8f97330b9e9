// N queens, by backtracking. It prints a log of its search, with rows and columns counted from 0.
//
//   java Main.java 8 | backtrail queens 8 --log -

class Main {
    static int n;
    static int[] queens; // the column of each row's queen

    public static void main(String[] args) {
        n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
        queens = new int[n];
        solve(0);
    }

    static void solve(int row) {
        if (row == n) {
            log("solution");
            return;
        }
        for (int col = 0; col < n; col++) {
            if (!fits(row, col)) {
                log("reject " + row + " " + col);
                continue;
            }
            queens[row] = col;
            log("place " + row + " " + col);
            solve(row + 1);
            log("remove " + row + " " + col);
        }
    }

    static boolean fits(int row, int col) {
        for (int r = 0; r < row; r++) {
            if (queens[r] == col || Math.abs(queens[r] - col) == row - r) return false;
        }
        return true;
    }

    // Prints a step, and the line that took it.
    static void log(String step) {
        System.out.println(step + " @" + new Throwable().getStackTrace()[1].getLineNumber());
    }
}
