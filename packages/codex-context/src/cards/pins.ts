import { present } from '@dsh-context-kit/core/card'
import type { Block, Card } from '@dsh-context-kit/core/card'
import { defineMessages, translator } from '@dsh-context-kit/core/language'
import type { Audience } from '@dsh-context-kit/core/language'

const messages = defineMessages({
  en: {
    none: 'Nothing is pinned. /pin <text or file> keeps it in view across cuts.',
    listed: '{count} pin|{count} pins',
    pinnedText: 'Pinned "{name}".',
    pinnedFile: 'Pinned the file {name}, as it stands at each cut.',
    missedFile: 'Pinned "{name}" as text: the workspace has no text file of that name under 2 MB.',
    unpinned: 'Unpinned {count}. Still pinned:',
    unpinnedAll: 'Unpinned {count}. Nothing is pinned now.',
    file: 'file',
    unpin: 'Unpin',
  },
  zh: {
    none: '没有固定的内容。/pin <文本或文件> 可以让它在裁剪后仍然可见。',
    listed: '已固定 {count} 项',
    pinnedText: '已固定“{name}”。',
    pinnedFile: '已固定文件 {name}，每次裁剪时取其最新内容。',
    missedFile: '已把“{name}”作为文本固定：工作区中没有这个名字且小于 2 MB 的文本文件。',
    unpinned: '已取消 {count} 项。仍然固定的有：',
    unpinnedAll: '已取消 {count} 项。现在没有固定的内容。',
    file: '文件',
    unpin: '取消固定',
  },
})

interface ShownPin {
  /** The file's path, or the text's start. */
  name: string
  isFile: boolean
  /** What `/unpin` finds it by, even after the numbers have changed. */
  handle: string
}

export interface PinsOutcome {
  pins: ShownPin[]
  done: 'listed' | 'pinned' | { unpinned: number }
}

export function pinsCard({ pins, done }: PinsOutcome, { language }: Audience): Card {
  const t = translator(messages, language)
  const title = (): string => {
    if (done === 'listed') return pins.length === 0 ? t('none') : t('listed', { count: pins.length })
    if (done !== 'pinned') return t(pins.length === 0 ? 'unpinnedAll' : 'unpinned', { count: done.unpinned })
    const { name, isFile } = pins.at(-1)!
    return t(isFile ? 'pinnedFile' : /^\S+[./\\]\w+$/.test(name) ? 'missedFile' : 'pinnedText', { name })
  }
  const rows = pins.map(({ name, isFile, handle }, at) => ({
    title: `${at + 1}. ${name}`,
    facts: present(isFile && t('file')),
    actions: [{ label: t('unpin'), command: `/unpin ${handle}` }],
  }))
  return { title: title(), blocks: present<Block>(rows.length > 0 && { type: 'list', rows }) }
}
