/** Word lists for English and Chinese. */

function words(list: string): string[] {
  return list.trim().split(/\s+/)
}

/** Words that say nothing of a text's subject. "May" is left in for the month. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  words(`
    a about also am an and any are as at be because been being both but by can could did do does doing done each
    for from had has have having he her hers herself him himself his how i if in into is it its itself just me might
    mine must my myself of on or our ours shall she should so some such than that the their theirs them themselves
    then there these they this those to too us very was we were what when where whether which while who whom whose
    why will with would you your yours yourself
    的 了 是 在 和 与 或 吗 呢 吧 啊 把 被 我 你 他 她 它 这 那 有 个 也 都 就 对 从 为 于 中 上 下 不 要 会 能 哪 谁 几 什 么 之 其 以 及
  `),
)

/** How a question is framed, as opposed to what it is about. */
export const QUESTION_FRAMES = /\b(?:(?:what|which) (?:kind|type|sort)s? of|how (?:many|much|often))\b/gi

/** Forms that a suffix stemmer cannot bring back to their base. Those that are also common nouns are left out. */
export const IRREGULAR_FORMS: ReadonlyMap<string, string> = new Map(
  words(`
    become:became begin:began,begun bend:bent bite:bitten blow:blew,blown break:broke,broken bring:brought
    build:built burn:burnt buy:bought catch:caught choose:chose,chosen come:came deal:dealt dig:dug draw:drew,drawn
    drink:drank,drunk drive:drove,driven eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found
    fly:flew,flown forbid:forbade,forbidden forget:forgot,forgotten freeze:froze,frozen get:got,gotten
    give:gave,given go:went,gone,goes grow:grew,grown hang:hung hear:heard hide:hid,hidden hold:held keep:kept
    know:knew,known lead:led learn:learnt lend:lent lose:lost make:made mean:meant meet:met
    override:overrode,overridden overwrite:overwrote,overwritten pay:paid rebuild:rebuilt rewrite:rewrote,rewritten
    ride:rode,ridden rise:risen run:ran say:said see:saw,seen seek:sought sell:sold send:sent shake:shook,shaken
    show:shown sing:sang,sung sink:sank,sunk sit:sat sleep:slept speak:spoke,spoken spend:spent spin:spun
    stand:stood steal:stole,stolen stick:stuck strike:struck swim:swam,swum take:took,taken teach:taught
    tear:tore,torn tell:told think:thought throw:threw,thrown understand:understood wake:woke,woken wear:wore,worn
    win:won write:wrote,written
    analysis:analyses child:children criterion:criteria foot:feet index:indices man:men matrix:matrices mouse:mice
    person:people tooth:teeth vertex:vertices woman:women
  `).flatMap((entry) => {
    const [base = '', forms = ''] = entry.split(':')
    return forms.split(',').map((form) => [form, base] as const)
  }),
)
