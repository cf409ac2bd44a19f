minesweeper --completions fish | source
