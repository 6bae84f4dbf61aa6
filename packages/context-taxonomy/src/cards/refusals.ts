import { refusals } from '@dsh-context-kit/core/errors'
import { defineMessages } from '@dsh-context-kit/core/language'

export const refuse = refusals(
  defineMessages({
    en: {
      notCaptured: 'The latest call could not be captured: {fault}',
      noSession: 'There is no session {id}.',
    },
    zh: {
      notCaptured: '未能捕获最近一次调用：{fault}',
      noSession: '没有会话 {id}。',
    },
  }),
)
