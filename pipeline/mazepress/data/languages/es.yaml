maze: Laberinto
mazes: laberintos
start: Salida
finish: Meta
answers: Soluciones
page: Página
contents: Índice
beginner: Inicial
easy: Fácil
medium: Medio
hard: Difícil
expert: Experto
name: Nombre
date: Fecha
headline: ¡Encuentra el camino!
instructions: Encuentra el camino desde la salida hasta la meta sin cruzar ninguna pared.
how_to_solve: Cómo resolver un laberinto
intro: |
  Pon el lápiz en la salida y traza una línea hasta la meta. Avanza entre las paredes sin cruzarlas nunca.

  Si llegas a un callejón sin salida, vuelve al último cruce y prueba otro camino. Si te atascas, empieza desde la meta.
bridges: Donde dos caminos se cruzan, uno pasa bajo un puente. Sigue recto, por encima o por debajo.
example: Un ejemplo resuelto
rights: Todos los derechos reservados.
blurb: ¡Saca punta al lápiz y encuentra el camino! Cada laberinto es distinto y todos tienen solución.
belongs_to: Este libro pertenece a
certificate: Diploma
awarded_to: Otorgado a
awarded_for: por resolver todos los laberintos
