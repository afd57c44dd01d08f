maze: Labyrinthe
mazes: labyrinthes
start: Départ
finish: Arrivée
answers: Solutions
page: Page
contents: Sommaire
beginner: Débutant
easy: Facile
medium: Moyen
hard: Difficile
expert: Expert
name: Nom
date: Date
headline: Trouve le chemin !
instructions: Trouve le chemin du départ à l’arrivée sans traverser de mur.
how_to_solve: Comment résoudre un labyrinthe
intro: |
  Pose ton crayon sur le départ et trace une ligne jusqu’à l’arrivée. Reste entre les murs, sans jamais les traverser.

  Dans une impasse, reviens au dernier carrefour et essaie un autre chemin. Si tu bloques, repars de l’arrivée.
bridges: Quand deux chemins se croisent, l’un passe sous un pont. Continue tout droit, dessus ou dessous.
example: Un exemple résolu
rights: Tous droits réservés.
blurb: "Taille ton crayon et trouve le chemin\u00a0! Chaque labyrinthe est différent, et chacun a une sortie."
belongs_to: Ce livre appartient à
certificate: Diplôme
awarded_to: Décerné à
awarded_for: pour avoir résolu tous les labyrinthes
