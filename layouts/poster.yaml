description: A large title, and one maze as large as fits
columns: 1
rows: 1
poster: yes
captions: no
page_numbers: no
