description: rockets, planets and friendly aliens
colors: {walls: "#241a5e", ground: "#f3f0ff", route: "#f2622e", headings: "#5236b8"}
sky: "#2c2a78"
land: "#8f86d8"
frame: stars
floating: [star, planet, comet, moon, sparkles, satellite, glowing-star]
stories:
  - {headline: "Fly the rocket to the Moon!", start: rocket, finish: moon, shape: star}
  - {headline: "Help the alien find his saucer!", start: extraterrestrial-alien, finish: flying-saucer}
  - {headline: "Robot needs a new battery!", start: robot-face, finish: battery}
  - {headline: "Zoom to the ringed planet!", start: flying-saucer, finish: planet}
  - {headline: "Bring the rocket home to Earth!", start: rocket, finish: earth, shape: rocket}
  - {headline: "Catch the brightest star!", start: alien-monster, finish: glowing-star}
  - {headline: "Send a signal to the satellite!", start: satellite-antenna, finish: satellite, shape: cloud}
  - {headline: "Spot the comet!", start: telescope, finish: comet}
  - {headline: "Robot wants to meet an alien!", start: robot-face, finish: extraterrestrial-alien, shape: heart}
  - {headline: "Steer the saucer to the Sun!", start: flying-saucer, finish: sun-with-face, shape: planet}
  - {headline: "Find the moon crystal!", start: extraterrestrial-alien, finish: gem-stone, shape: flying-saucer}
  - {headline: "Is the Moon made of cheese?", start: mouse, finish: cheese, shape: moon}
