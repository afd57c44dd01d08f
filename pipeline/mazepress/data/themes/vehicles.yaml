description: fire engines, trains and racing cars
colors: {walls: "#1d2f4a", ground: "#f4f6f8", route: "#f0562e", headings: "#c22f24"}
sky: "#6cc3ee"
land: "#8bc85c"
frame: double
standing: [tree, house, vertical-traffic-light, construction-sign, evergreen-tree, office-building]
floating: [cloud, sun, balloon, cloud, small-airplane]
stories:
  - {headline: "Rush the fire engine to the fire!", start: fire-engine, finish: fire}
  - {headline: "Steam into the station!", start: train, finish: station, shape: cloud}
  - {headline: "Race to the finish flag!", start: racing-car, finish: flag, shape: star}
  - {headline: "Drive the bus to school!", start: bus, finish: school}
  - {headline: "The car needs fuel!", start: car, finish: fuel-pump, shape: car}
  - {headline: "Hurry to the hospital!", start: ambulance, finish: hospital, shape: heart}
  - {headline: "Fly to the sunny island!", start: helicopter, finish: desert-island}
  - {headline: "Deliver the parcel!", start: delivery-truck, finish: package, shape: delivery-truck}
  - {headline: "Take the tractor to the field!", start: tractor, finish: ear-of-rice}
  - {headline: "Sail to the harbour!", start: sailboat, finish: anchor, shape: droplet}
  - {headline: "Ride the bike to the ice cream!", start: bicycle, finish: soft-ice-cream}
  - {headline: "Take the taxi home!", start: taxi, finish: house, shape: house}
