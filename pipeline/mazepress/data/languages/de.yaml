maze: Labyrinth
mazes: Labyrinthe
start: Start
finish: Ziel
answers: Lösungen
page: Seite
contents: Inhalt
beginner: Einstieg
easy: Leicht
medium: Mittel
hard: Schwer
expert: Profi
name: Name
date: Datum
headline: Finde den Weg!
instructions: Finde den Weg vom Start zum Ziel, ohne eine Wand zu überqueren.
how_to_solve: So löst du ein Labyrinth
intro: |
  Setze deinen Stift am Start an und zeichne eine Linie bis zum Ziel. Bleibe zwischen den Wänden: Du darfst sie nie überqueren.

  Landest du in einer Sackgasse, gehe zur letzten Abzweigung zurück und probiere einen anderen Weg. Wenn du nicht weiterkommst, beginne am Ziel.
bridges: Wo sich zwei Wege kreuzen, führt einer unter einer Brücke hindurch. Gehe dort immer geradeaus.
example: Ein gelöstes Beispiel
rights: Alle Rechte vorbehalten.
blurb: Spitze deinen Stift und finde den Weg! Jedes Labyrinth ist anders, und jedes hat einen Ausgang.
belongs_to: Dieses Buch gehört
certificate: Urkunde
awarded_to: Verliehen an
awarded_for: für das Lösen aller Labyrinthe
