<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bondesjakk">
    <comment>Saved Bondesjakk game</comment>
    <comment xml:lang="nb">Lagret Bondesjakk-parti</comment>
    <comment xml:lang="nn">Lagra Bondesjakk-parti</comment>
    <sub-class-of type="text/plain"/>
    <icon name="bondesjakk"/>
    <glob pattern="*.bondesjakk"/>
    <magic>
      <match type="string" offset="0" value="Bondesjakk("/>
    </magic>
  </mime-type>
</mime-info>
