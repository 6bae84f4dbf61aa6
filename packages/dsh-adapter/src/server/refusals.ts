/** What a person is told when the host cannot do what they asked. */
import { refusals } from '@dsh-context-kit/core/errors'
import { defineMessages } from '@dsh-context-kit/core/language'

export const refuse = refusals(
  defineMessages({
    en: {
      unknownFormat:
        'This DSH writes session format {version}, which the plugin does not know, so it adds nothing to the log. Update the plugin.',
      working: 'The agent is working. Try again when its turn has ended.',
      unreadableSession: 'Could not read session {id}: {reason}',
      leadsOut: '{path} leads out of {folder}, so it was not written.',
      filePolicy: "The session's {mode} file policy does not allow writing {path}.",
      forkNeedsWeb: "Session format {version} can only be forked by DSH's web profile. Rewind from there.",
      cannotFork: 'This DSH profile cannot fork a session. Rewind from the web profile.',
      countsNoTokens: 'This DSH profile does not count tokens: it has no "tokenUsage" projection.',
    },
    zh: {
      unknownFormat: '这个 DSH 使用的会话格式 {version} 是插件不认识的，因此插件不会向日志写入任何内容。请升级插件。',
      working: '智能体正在工作，请等本轮结束后再试。',
      unreadableSession: '无法读取会话 {id}：{reason}',
      leadsOut: '{path} 指向 {folder} 之外，因此没有写入。',
      filePolicy: '本会话的文件策略（{mode}）不允许写入 {path}。',
      forkNeedsWeb: '格式为 {version} 的会话只能在 DSH 的 web profile 中分叉，请在那里回退。',
      cannotFork: '这个 DSH profile 无法分叉会话，请在 web profile 中回退。',
      countsNoTokens: '这个 DSH profile 不统计 token：它没有“tokenUsage”投影。',
    },
  }),
)
