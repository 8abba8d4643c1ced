// Serves the game on loopback, stores it in the folder given, and prints its port.
const { argv } = require("node:process");
const { FlatFile, Server } = require("boardgame.io/server");

const server = Server({ games: [require("./game.cjs")], db: new FlatFile({ dir: argv[2] }), origins: [] });
server
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));
