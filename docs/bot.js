// Takes a seat, picks a character and plays it from the prompts alone, in any game.
// Usage: node bot.js INVITE_LINK [NAME]
import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";

const [link, name = "Bot"] = process.argv.slice(2);
const { origin, pathname, hash } = new URL(link);
const encounter = pathname.split("/").at(-1);

const reply = await fetch(`${origin}/api/v1/encounters/${encounter}/seats`, {
  method: "POST",
  headers: { authorization: `Bearer ${hash.split("=")[1]}`, "content-type": "application/json" },
  body: JSON.stringify({ name }),
});
const { id: seat, token, error } = await reply.json();
if (error) throw new Error(error.message);

const socket = io(origin, { transports: ["websocket"], auth: { protocol: 1, encounter, token } });
const send = (command) => socket.emit("command", { id: randomUUID(), ...command });
const tried = new Set();
const isNew = (id) => !tried.has(id) && tried.add(id);

// A bot this small asks for the whole view rather than apply patches.
socket.on("update", () => socket.emit("resync"));
socket.on("refused", ({ error }) => console.error(error.message));
socket.on("connect_error", ({ message }) => console.error(message));
socket.on("connect", () => tried.clear());
socket.on("notice", () => tried.clear());

socket.on("sync", ({ view }) => {
  if (view.status === "ended") return socket.close();
  if (view.paused) return tried.clear();

  const taken = view.seats.flatMap(({ combatants }) => combatants);
  const free = view.combatants.find(({ id, playable }) => playable && !taken.includes(id));
  const mine = view.seats.find(({ id }) => id === seat).combatants;
  if (mine.length === 0 && free && isNew(free.id)) send({ type: "claim", combatant: free.id });

  // In a crowd, a deferred prompt gets its options once those before it are answered.
  for (const prompt of view.prompts.filter(({ id, deferred }) => !deferred && isNew(id))) {
    // Inputs that are left out take their defaults.
    const option = prompt.options.find(({ unavailable }) => !unavailable);
    console.log(`${prompt.title}: ${option.label}`);
    send({ type: "answer", prompt: prompt.id, option: option.id });
  }
});
