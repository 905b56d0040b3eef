<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-linefall-replay">
    <comment>Linefall replay</comment>
    <comment xml:lang="ja">Linefall のリプレイ</comment>
    <icon name="linefall"/>
    <glob pattern="*.lfr"/>
    <magic>
      <match type="string" offset="0" value="LFREPLAY"/>
    </magic>
  </mime-type>
</mime-info>
