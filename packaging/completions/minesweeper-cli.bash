eval "$(minesweeper-cli completions bash)"
