maze: Labirinto
mazes: labirintos
start: Início
finish: Chegada
answers: Soluções
page: Página
contents: Índice
beginner: Iniciante
easy: Fácil
medium: Médio
hard: Difícil
expert: Mestre
name: Nome
date: Data
headline: Encontre o caminho!
instructions: Encontre o caminho do início até a chegada sem atravessar as paredes.
how_to_solve: Como resolver um labirinto
intro: |
  Ponha o lápis no início e trace uma linha até a chegada. Fique entre as paredes e nunca as atravesse.

  Se chegar a um beco sem saída, volte à última bifurcação e tente outro caminho. Se não conseguir avançar, comece pela chegada.
bridges: Onde dois caminhos se cruzam, um passa por baixo de uma ponte. Siga em frente, por cima ou por baixo.
example: Um exemplo resolvido
rights: Todos os direitos reservados.
blurb: Pegue no lápis e encontre o caminho! Cada labirinto é diferente, e todos têm saída.
belongs_to: Este livro pertence a
certificate: Certificado
awarded_to: Concedido a
awarded_for: por resolver todos os labirintos
