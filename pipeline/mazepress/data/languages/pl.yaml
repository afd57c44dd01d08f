maze: Labirynt
mazes: labiryntów
start: Start
finish: Meta
answers: Rozwiązania
page: Strona
contents: Spis treści
beginner: Na początek
easy: Łatwy
medium: Średni
hard: Trudny
expert: Ekspert
name: Imię
date: Data
headline: Znajdź drogę!
instructions: Znajdź drogę od startu do mety, nie przechodząc przez ściany.
how_to_solve: Jak przejść labirynt
intro: |
  Postaw ołówek na starcie i narysuj linię do mety. Trzymaj się między ścianami i nigdy ich nie przecinaj.

  Gdy trafisz w ślepy zaułek, wróć do ostatniego rozwidlenia i spróbuj innej drogi. Jeśli utkniesz, zacznij od mety.
bridges: Tam, gdzie drogi się krzyżują, jedna biegnie pod mostem. Idź prosto, górą albo dołem.
example: Rozwiązany przykład
rights: Wszelkie prawa zastrzeżone.
blurb: Zatemperuj ołówek i znajdź drogę! Każdy labirynt jest inny i z każdego jest wyjście.
belongs_to: Ta książka należy do
certificate: Dyplom
awarded_to: Otrzymuje
awarded_for: za rozwiązanie wszystkich labiryntów
