import { MODULE } from "./text.ts";

const CHANNEL = `module.${MODULE}`;

/** `sender` is named by the server, so it can be trusted. The body cannot. */
type Receiver = (body: unknown, sender: User) => void;

const receivers = new Map<string, Receiver>();

/** Reaches every client but this one. */
export function broadcast(topic: string, body: unknown): void {
  game.socket.emit(CHANNEL, { topic, body });
}

export function receive(topic: string, receiver: Receiver): void {
  receivers.set(topic, receiver);
}

export function openSocket(): void {
  game.socket.on(CHANNEL, (packet: { topic?: string; body?: unknown } | null, userId: string) => {
    const sender = game.users.get(userId);
    if (sender) receivers.get(packet?.topic ?? "")?.(packet?.body, sender);
  });
}
