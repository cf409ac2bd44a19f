<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>rs.minesweeper.minesweeper</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Minesweeper</name>
  <name xml:lang="zh-CN">扫雷</name>
  <summary>The classic game, with a coach</summary>
  <summary xml:lang="zh-CN">经典扫雷，外加一位教练</summary>
  <description>
    <p>Clear the board without opening a mine, on three classic levels or any board up to 255 by 255. Play boards that never need a guess, take hints that explain themselves, and learn from a verdict on every loss.</p>
    <p xml:lang="zh-CN">在三个经典级别或最大 255 × 255 的自定义雷区里扫清所有安全格。可以玩无猜模式，查看带讲解的提示，每次失败都会得到复盘。</p>
    <p>No-guess boards come in four grades. There are fair rules under which a forced guess never loses, a daily board, and races against any replay.</p>
    <p xml:lang="zh-CN">无猜雷图分四档难度，还有非猜不可就不会踩雷的公平规则、每日一局，以及与任意回放竞速。</p>
    <p>Every game is kept as a replay, with a hero list and statistics. The replay files of other Minesweeper programs open too.</p>
    <p xml:lang="zh-CN">每一局都会保存录像，并有英雄榜和统计。也能打开其他扫雷软件的录像。</p>
  </description>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <binary>minesweeper-cli</binary>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
