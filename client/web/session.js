// The way into a room, and back into it after a reload or an outage. Knows no screen.
import { Entry } from "./entry.js";
import { Link } from "./link.js";
import { Model } from "./model.js";
import { Moves } from "./moves.js";
/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {import("./protocol.js").Variant} Variant */
/** Where the player wants to be: in the room `code`, or else in a new one.
 * @typedef {{mode: string, code?: string, watch?: boolean,
 *   variant?: Partial<Variant> & {bots?: number, strength?: string}}} Goal */

export class Session {
  model = new Model();
  link = new Link(this);
  entry = new Entry(this.link);
  /** @type {"connecting" | "online" | "offline" | "replaced"} */
  state = "connecting";
  /** @type {Goal | null} Null is wherever this browser was last. */
  #goal = null;
  #startsAtOnce = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.moves = new Moves(this.model, this.link, changed);
  }

  /** Connects afresh, as a name and the right to a seat are settled by hello.
   * @param {Goal | null} goal */
  go(goal = this.#goal) {
    this.#goal = goal;
    this.state = "connecting";
    this.moves.suspend();
    this.link.open();
    this.changed();
  }

  /** The reply, or null once the player has been told why not. @param {Message} request */
  async ask(request) {
    const reply = await this.link.ask(request);
    if (reply.t !== "error") return reply;
    this.notify(reply.message, "bad");
    return null;
  }

  /** @param {string} text */
  notify(text, tone = "plain") {
    this.model.notify(text, tone);
    this.changed();
  }

  /** A touch that comes before the room does is not lost. */
  uncover() {
    this.#startsAtOnce = this.state !== "online";
    if (!this.#startsAtOnce) this.ask({ t: "start" });
  }

  /** @param {Variant} variant @param {boolean} startsAtOnce */
  async newGame(variant, startsAtOnce) {
    if (this.state !== "online") {
      this.#startsAtOnce = startsAtOnce;
      this.go({ mode: "solo", variant });
      return;
    }
    if (this.model.isPlaying && !this.model.room?.day) this.link.ask({ t: "resign" });
    const created = this.ask({ t: "create", mode: "solo", ...variant });
    if ((await created) && startsAtOnce) this.uncover();
  }

  /** Whether the player is now out of any room. */
  async leave() {
    if (this.model.room && !(await this.ask({ t: "leave" }))) return false;
    this.entry.identity.set("race", "");
    this.model.clearRound();
    history.replaceState(null, "", location.pathname);
    return true;
  }

  async opened() {
    const { entry } = this;
    if (!(await entry.prepare())) return;
    const goal = this.#resolveGoal();
    const races = goal.mode === "race" && !goal.watch;
    if (races && !entry.isNamed) {
      await entry.interrupt(async () => (await entry.askName()) || (this.#goal = { mode: "solo" }));
      return;
    }
    const welcome = await entry.hello(races);
    if (welcome) await this.#arrive(goal, welcome);
  }

  /** @param {Message} message */
  received(message) {
    const { model } = this;
    model.apply(message);
    if (message.t === "room") this.#remember();
    if (message.t === "board" && model.board) this.moves.follow(model.board);
    if (message.t === "removed") this.#removed(message);
    if (message.t === "error") this.#failed(message);
    this.changed();
  }

  lost() {
    this.state = "offline";
    this.moves.suspend();
    this.changed();
  }

  /** @param {Message} removed */
  #removed({ message }) {
    this.entry.identity.set("race", "");
    this.entry.complaint = message;
    this.model.clearRound();
    this.go({ mode: "solo" });
  }

  /** @param {Message} error */
  #failed(error) {
    if (error.code === "replaced") {
      this.state = "replaced";
      this.link.close();
    } else if (error.re === undefined || error.code === "limit") {
      this.model.notify(error.message, "bad");
    }
  }

  /** @returns {Goal} */
  #resolveGoal() {
    const { identity } = this.entry;
    const code = identity.get("race");
    const goal = this.#goal ?? (code ? { mode: "race", code } : { mode: "solo" });
    const watch = goal.watch ?? (goal.code === code && identity.get("watch") !== "");
    return { ...goal, watch: goal.mode === "race" && watch };
  }

  /** @param {Goal} goal @param {Message} welcome */
  async #arrive(goal, welcome) {
    const reply = goal.code && goal.code === welcome.room ? welcome : await this.#enter(goal);
    if (reply.code === "lost") return;
    if (reply.t === "error") this.entry.complaint = reply.message;
    if (reply.t === "error" && goal.mode === "race" && !welcome.room) {
      this.entry.identity.set("race", "");
      this.go({ mode: "solo" });
      return;
    }
    this.state = "online";
    if (reply.t !== "error" && "ghost" in (goal.variant ?? {})) this.ask({ t: "start" });
    if (this.#startsAtOnce && goal.mode === "solo") this.uncover();
    if (this.entry.complaint) this.model.notify(this.entry.complaint, "bad");
    this.entry.complaint = "";
    this.changed();
  }

  /** @param {Goal} goal */
  async #enter({ mode, code, watch, variant }) {
    const { identity } = this.entry;
    const saved = mode === "solo" && !variant && identity.get(`solo:${this.model.name}`);
    if (code || saved) {
      const reply = await this.link.ask({ t: "join", code: code || saved, watch });
      if (mode === "race" || reply.t !== "error" || reply.code === "lost") return reply;
    }
    const last = Object.fromEntries(new URLSearchParams(identity.get("variant")));
    const usual = last.game ? { ...last, size: Number(last.size) } : { game: "sudoku" };
    return this.link.ask({ t: "create", mode, ...(variant ?? usual) });
  }

  #remember() {
    const { room, name, isRace, isWatching } = this.model;
    if (!room) return;
    const { identity } = this.entry;
    const { mode, code, game, level, rules, size } = room;
    this.#goal = { mode: isRace ? "race" : "solo", code, watch: isWatching };
    identity.set("race", isRace ? code : "");
    identity.set("watch", isWatching ? "yes" : "");
    const address = isRace ? `#${code}` : "";
    if (location.hash !== address) history.replaceState(null, "", location.pathname + address);
    if (isRace) return;
    identity.set(`solo:${name}`, code);
    if (mode === "daily") return;
    identity.set(
      "variant",
      String(new URLSearchParams({ game, level, rules, size: String(size) })),
    );
  }
}
