import type { FileNews } from '@dsh-context-kit/core/meaning'
import { isTelling } from './lines.ts'
import type { Moment } from './lines.ts'
import { SeenFile } from './seen-file.ts'

/** Bounds the memory of a long session. Older files keep their names and lose their lines. */
const MAX_FILES_WITH_LINES = 200
const SAMPLE_LINES = 5

/** The files that the agent has read or changed with its file tools. */
export class SeenFiles {
  /** By absolute path, least recently touched first. */
  readonly all = new Map<string, SeenFile>()

  add(news: FileNews, moment: Moment): void {
    const file = this.all.get(news.path) ?? new SeenFile(moment)
    this.all.delete(news.path)
    this.all.set(news.kind === 'moved' ? news.to : news.path, file)
    file.touched = moment
    if (news.kind !== 'lines') file.edits++
    if (news.kind === 'lines') file.read(news.first, news.lines, news.total, moment)
    if (news.kind === 'written') file.write(news.text, moment)
    if (news.kind === 'inserted') file.insert(news.afterLine, news.text, moment)
    if (news.kind === 'replaced') file.replace(news.before, news.after, news.everywhere, moment)
    if (news.kind === 'deleted') file.runs = []
    for (const old of this.all.values().take(Math.max(0, this.all.size - MAX_FILES_WITH_LINES))) old.runs = []
  }

  /** The text of a read that the agent had seen before, and that `checkpoint` had taken out of its view. */
  hiddenPartOf(news: FileNews, checkpoint: { seq: number; text: string }): string {
    if (news.kind !== 'lines') return ''
    const known = this.all.get(news.path)?.within(news.first, news.lines.length) ?? []
    const texts = [...known].flatMap(([{ seen, text }]) => (seen.seq < checkpoint.seq ? [text] : []))
    const telling = texts.filter(isTelling)
    const sample = telling.filter((_, index) => index % Math.ceil(telling.length / SAMPLE_LINES) === 0)
    return sample.every((text) => checkpoint.text.includes(text)) ? '' : texts.join('\n')
  }
}
