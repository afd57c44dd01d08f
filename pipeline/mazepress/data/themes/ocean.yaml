description: whales, crabs and sunken treasure
colors: {walls: "#12386b", ground: "#e9f7fd", route: "#f4623a", headings: "#1668b3"}
sky: "#3aa9e0"
land: "#f3d98b"
frame: waves
standing: [coral, spiral-shell, herb, anchor, rock]
floating: [fish, bubbles, tropical-fish, 🪼, blowfish]
stories:
  - {headline: "Help Whale find her baby!", start: spouting-whale, finish: whale, shape: droplet}
  - {headline: "Octopus is hunting for treasure!", start: octopus, finish: gem-stone}
  - {headline: "Swim home to the coral!", start: tropical-fish, finish: coral, shape: fish}
  - {headline: "Crab needs a new shell!", start: crab, finish: spiral-shell, shape: star}
  - {headline: "Lead Turtle to the beach!", start: turtle, finish: beach-with-umbrella, shape: turtle}
  - {headline: "Dolphin wants to ride the wave!", start: dolphin, finish: water-wave, shape: spouting-whale}
  - {headline: "Shark is looking for lunch!", start: shark, finish: fish}
  - {headline: "Sail to the secret island!", start: sailboat, finish: desert-island, shape: cloud}
  - {headline: "Help Seal find the ball!", start: seal, finish: volleyball, shape: heart}
  - {headline: "Penguin is off to catch a fish!", start: penguin, finish: fish}
  - {headline: "Help Squid find the lost crown!", start: squid, finish: crown, shape: crown}
  - {headline: "Where did the ship drop anchor?", start: ship, finish: anchor, shape: dolphin}
