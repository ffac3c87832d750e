// A server that gives one answer to everything, after so many milliseconds. It measures its clients, and nothing of any model.
import { createServer } from "node:http";

const delay = Number(process.argv[2]);
const content = JSON.stringify({
  reasoning: "It fits.",
  relevance: 1,
  confidence: 0.9,
  needs_search: false,
  search_query: "",
});
const reply = JSON.stringify({
  choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
  usage: { prompt_tokens: 1000, completion_tokens: 50, total_tokens: 1050 },
});
let [calls, first, last] = [0, 0, 0];
const server = createServer((request, response) => {
  if (request.method === "GET") return response.end(JSON.stringify({ calls, seconds: (last - first) / 1000 }));
  if (calls++ === 0) first = performance.now();
  last = performance.now() + delay;
  const answer = () => response.writeHead(200, { "content-type": "application/json" }).end(reply);
  request.resume().on("end", () => (delay > 0 ? setTimeout(answer, delay) : answer()));
}).listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/v1`));
