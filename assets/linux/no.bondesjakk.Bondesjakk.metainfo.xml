<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>no.bondesjakk.Bondesjakk</id>
  <name>Bondesjakk</name>
  <summary>Play five-in-a-row and Swamp</summary>
  <summary xml:lang="nb">Spill fem på rad og Sump</summary>
  <summary xml:lang="nn">Spel fem på rad og Sump</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Play five-in-a-row on a board of any size, against a friend or against the computer at eight levels. A coach shows where a game was lost, and has lessons and puzzles.</p>
    <p xml:lang="nb">Spill fem på rad på et så stort brett du vil, mot en venn eller mot datamaskinen på åtte nivåer. En trener viser hvor partiet ble tapt, og har leksjoner og oppgaver.</p>
    <p xml:lang="nn">Spel fem på rad på eit så stort brett du vil, mot ein ven eller mot datamaskina på åtte nivå. Ein trenar viser kvar partiet vart tapt, og har leksjonar og oppgåver.</p>
    <p>Swamp is a frog race with dice for two to four players, over 19 coloured hexes that are dealt anew for each game.</p>
    <p xml:lang="nb">Sump er et kappløp med terninger for to eller tre spillere, over 19 fargede sekskanter som legges ut på nytt for hvert spill.</p>
    <p xml:lang="nn">Sump er eit kappløp med terningar for to eller tre spelarar, over 19 farga sekskantar som blir lagde ut på nytt for kvart spel.</p>
  </description>
  <launchable type="desktop-id">bondesjakk.desktop</launchable>
  <provides>
    <binary>bondesjakk</binary>
    <mediatype>application/x-bondesjakk</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
