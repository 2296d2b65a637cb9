export async function announce() {
  const path = "modules/sample/templates/luck.hbs";
  const content = await foundry.applications.handlebars.renderTemplate(path, { name: game.user.name, luck: 7 });
  await ChatMessage.create({ content });
}
