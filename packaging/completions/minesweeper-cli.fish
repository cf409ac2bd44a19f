minesweeper-cli completions fish | source
