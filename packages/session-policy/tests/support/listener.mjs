// Stands for another plugin of the kit.
export function apply(ctx) {
  ctx.on('dsh-context-kit/abandoned-turns', (news) => console.log(`abandoned ${JSON.stringify(news)}`))
}
