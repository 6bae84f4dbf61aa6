import { defineMessages } from '@dsh-context-kit/core/language'

export const messages = defineMessages({
  en: {
    cancel: 'Cancel',
    failed: 'This could not be loaded',
    loading: 'Loading…',
    outdated: 'This may be out of date: {reason}',
    retry: 'Try again',
  },
  zh: {
    cancel: '取消',
    failed: '加载失败',
    loading: '加载中…',
    outdated: '内容可能已过时：{reason}',
    retry: '重试',
  },
})
