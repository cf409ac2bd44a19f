/* Linux maps a program's code in blocks of 64 KB or more, so code that a launch runs makes its
   neighbours resident too. This gathers what a launch seldom runs, by who needs it. */
SECTIONS {
    .text.wayland : { *(.text.*wayland* .text.*sctk* .text.*smithay*) }
    .text.screen_reader : { *(.text.*atspi* .text.*accesskit_unix* .text.*accesskit_consumer*) }
    .text.later : {
        *(.text.*jpeg* .text.*webp* .text.*3png* .text.*3gif* .text.*weezl*)
        *(.text.*pulseaudio* .text.*arboard* .text.*3rfd* .text.*pulldown* .text.*rayon*)
        *(.text.*gimli* .text.*addr2line* .text.*backtrace* .text.*clap_complete*)
        *(.text.*cff* .text.*autohint* .text.*4colr* .text.*3aat* .text.*svg*filter* .text.*usvg4text*)
        *(.text.*minesweeper*training* .text.*minesweeper*report* .text.*minesweeper*picture*)
        *(.text.*minesweeper*formats* .text.*minesweeper*coach* .text.*minesweeper*deduce*)
        *(.text.*minesweeper*solver* .text.*minesweeper*metrics* .text.*minesweeper*graded*)
        *(.text.*minesweeper*dialogs* .text.*minesweeper*my_games* .text.*minesweeper*import*)
        *(.text.*InnerComponent_*)
    }
}
INSERT AFTER .text;
