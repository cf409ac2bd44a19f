<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.msreplay"/>
    <!-- shared-mime-info gives this ending to AVI video, at weight 50. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rmv"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷雷图</comment>
    <icon name="minesweeper"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
</mime-info>
