import { createServer } from "node:http";
import { expect, it } from "vitest";
import { execute } from "../support/repository.ts";

it("lets tests and their children reach a server by a loopback name and by no other", async () => {
  const server = createServer((_, response) => response.end("reached"));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  // The other name resolves to this same server, so a broken guard still sends nothing elsewhere.
  const connectAs = (host) => `
    require("node:net")
      .connect({ host: "${host}", port: ${server.address().port}, autoSelectFamily: false,
        lookup: (_host, _options, found) => found(null, "127.0.0.1", 4) })
      .on("connect", function () { console.log("connected"); this.destroy(); })
      .on("error", (error) => console.log(error.message));`;
  const allowed = await execute(process.execPath, ["-e", connectAs("localhost")]);
  const refused = await execute(process.execPath, ["-e", connectAs("elsewhere.invalid")]);
  server.close();
  expect(allowed.stdout).toBe("connected\n");
  expect(refused.stdout).toBe("Tests may reach only loopback, not elsewhere.invalid\n");
});
