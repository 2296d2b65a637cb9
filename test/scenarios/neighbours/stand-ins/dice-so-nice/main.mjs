// Stands in for Dice So Nice. Dice stay in the air until a test calls `game.dice3d.land()`.
const CHANNEL = "module.dice-so-nice";
const inTheAir = [];

/** `faces` is what this user can read. */
const throwDice = faces => new Promise(settle => inTheAir.push({ faces, settle }));
const facesOf = rolls => rolls.flatMap(roll => roll.dice.flatMap(die => die.results.map(({ result }) => result)));

const dice3d = {
  showForRoll(roll, _user, forAll, users, isUnseen) {
    if (forAll) game.socket.emit(CHANNEL, { faces: facesOf([roll]), users });
    return isUnseen ? Promise.resolve(false) : throwDice(facesOf([roll]));
  },
  // As in the real one, this never settles for a card whose dice are not thrown.
  waitFor3DAnimationByMessageID: id =>
    new Promise(resolve => Hooks.on("diceSoNiceRollComplete", landed => landed === id && resolve(true))),

  faces: () => inTheAir.flatMap(({ faces }) => faces),
  land: () => inTheAir.splice(0).forEach(({ settle }) => settle(true)),
};

Hooks.once("ready", () => {
  game.dice3d = dice3d;
  game.socket.on(CHANNEL, ({ faces, users }) => (!users || users.includes(game.userId)) && throwDice(faces));
});

Hooks.on("createChatMessage", async message => {
  if (!message.isContentVisible || !facesOf(message.rolls).length) return;
  message._dice3danimating = true;
  await throwDice(facesOf(message.rolls));
  delete message._dice3danimating;
  Hooks.callAll("diceSoNiceRollComplete", message.id);
});
