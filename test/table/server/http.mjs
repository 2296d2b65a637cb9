import { createReadStream, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { WebSocketServer } from "ws";
import { findFile } from "./files.mjs";
import { iconFor } from "./icons.mjs";

const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
};

/**
 * Serve a Server to browsers on 127.0.0.1. A client's address is `${origin}/game?user=NAME`, and `lobby` gives the page
 * at `/`. There are no passwords, so a request that names another host, or comes from another site, is refused.
 */
export async function serve(server, { port = 0, lobby } = {}) {
  const isOurs = ({ headers: { host, origin = `http://${host}` } }) =>
    ["127.0.0.1", "localhost"].some(name => host === `${name}:${http.address().port}`) && origin === `http://${host}`;

  const http = createServer((request, response) => {
    if (!isOurs(request)) return response.writeHead(403).end("The table answers only at its own address.");
    response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    const path = decodePath(request.url);
    if (path === "/" && lobby) return response.writeHead(200, { "Content-Type": "text/html" }).end(lobby());
    if (path.startsWith("/icons/"))
      return response.writeHead(200, { "Content-Type": CONTENT_TYPES[".svg"] }).end(iconFor(path));
    const file = findFile(server.mounts, path === "/game" ? "index.html" : path);
    if (!file || !statSync(file).isFile()) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": CONTENT_TYPES[extname(file)] ?? "application/octet-stream" });
    if (/^\/modules\/.*\.m?js$/.test(path)) return response.end(trackImports(readFileSync(file, "utf8")));
    return createReadStream(file).pipe(response);
  });
  await new Promise((resolve, reject) => {
    http.once("error", reject).listen(port, "127.0.0.1", resolve);
  });
  const origin = `http://127.0.0.1:${http.address().port}`;

  const verifyClient = ({ req }) => Boolean(req.headers.origin) && isOurs(req);
  const sockets = new WebSocketServer({ server: http, verifyClient }).on("connection", (socket, request) => {
    const name = new URLSearchParams(request.url.split("?")[1]).get("user");
    const user = server.database.list("User").find(candidate => candidate.name === name);
    if (!user) return socket.close();
    return socket.on(
      "close",
      server.connect(user._id, {
        send: text => socket.send(text),
        onMessage: listener => socket.on("message", data => listener(String(data))),
      }),
    );
  });

  return {
    origin,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      http.close().closeAllConnections();
    },
  };
}

/** A page cannot watch its own import() calls, so a module's are served wrapped, for settling to wait on. */
const trackImports = source =>
  source.replace(/(?<![.\w$])import\((?=["'`])/g, "rig.trackImport(path => import(path), ");

function decodePath(url) {
  try {
    return decodeURIComponent(url.split("?")[0]);
  } catch {
    return "";
  }
}
