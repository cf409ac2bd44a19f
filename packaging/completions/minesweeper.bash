eval "$(minesweeper --completions bash)"
