import { expect, test } from 'vitest'
import { isSameProject, labelProject } from '../../src/domain/project-label.ts'

const same = (a, b, platform: NodeJS.Platform = 'linux') =>
  isSameProject(labelProject(a, platform), labelProject(b, platform))

test('on Windows, letter case and a trailing slash do not split a project, and a name does not join two', () => {
  const saved = { directory: 'E:\\Shop' }
  expect(same(saved, { directory: 'e:\\shop\\' }, 'win32')).toBe(true)
  expect(same(saved, { directory: 'e:/shop' }, 'win32')).toBe(true)
  expect(same(saved, { directory: 'E:\\other\\Shop' }, 'win32')).toBe(false)
})

test('on Linux, letter case tells two folders apart', () => {
  expect(same({ directory: '/srv/Shop' }, { directory: '/srv/shop' })).toBe(false)
})

test('a clone is the same project by any spelling of its remote, and its label gives away no address', () => {
  const https = { directory: '/a', remote: 'https://me@example.com/Team/shop.git' }
  expect(same(https, { directory: '/b', remote: 'git@example.com:team/shop' })).toBe(true)
  expect(same(https, { directory: '/b', remote: 'ssh://git@example.com:22/team/shop.git' })).toBe(true)
  expect(JSON.stringify(labelProject(https, 'linux'))).not.toMatch(/example|\/a/)
})

test('two projects from one template stay apart, as do two that had one path in turn', () => {
  const fromTemplate = (name: string) => ({ directory: `/${name}`, commit: 'c0', remote: `git@example.com:${name}` })
  expect(same(fromTemplate('shop'), fromTemplate('blog'))).toBe(false)
  expect(same({ directory: '/a', commit: 'c0' }, { directory: '/a', commit: 'c1' })).toBe(false)
})
