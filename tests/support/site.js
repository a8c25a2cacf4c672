// The site and a blog that embeds it, as two origins on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { ROOT } from './command.js';

export const ON_DISK = `${pathToFileURL(join(ROOT, 'web'))}/`;

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves a folder under a sub-path, and returns its address. */
export async function serve(folder = join(ROOT, 'web')) {
  const files = sirv(folder, { dev: true });
  const origin = await listen((request, response) => {
    if (!request.url.startsWith('/some/path/')) return response.writeHead(404).end();
    request.url = request.url.slice('/some/path'.length);
    files(request, response);
  });
  return `${origin}/some/path/`;
}

/** Returns a function that publishes a post and gives its address. */
export async function blog() {
  const posts = [];
  const origin = await listen((request, response) => {
    const { body = '', headers } = posts[request.url.slice(1)] ?? {};
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers });
    response.end(
      `<!doctype html><html lang="en"><title>Post</title><link rel="icon" href="data:,">${body}`,
    );
  });
  return (body, headers) => `${origin}/${posts.push({ body, headers }) - 1}`;
}
