import { useVirtualizer } from '@tanstack/react-virtual'
import { useCallback, useEffect, useId, useRef, useState } from 'react'
import type { KeyboardEvent, ReactElement, ReactNode } from 'react'

interface VirtualListProps<Item> {
  /** Names the list for a screen reader. */
  label: string
  items: readonly Item[]
  itemKey: (item: Item) => string | number
  /** A typical row's height in pixels. Rows are measured, so they may differ and may expand. */
  rowHeight: number
  /** Makes it a list box: a click, Enter or Space selects, and the arrow keys, Home and End move. */
  onSelect?: (item: Item) => void
  /** The selected row, which is scrolled into view when this changes. */
  selectedKey?: string | number
  /** Called when the last row is drawn, to load more. */
  onEndReached?: () => void
  children: (item: Item, index: number) => ReactNode
}

const PAGE_ROWS = 10

/** Draws only the rows in sight. It fills a flex column, which must have a bounded height. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactElement {
  const { label, items, itemKey, rowHeight, onSelect, selectedKey, onEndReached, children } = props
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    // A new function makes the library lay out every row again, so it changes only with the items.
    getItemKey: useCallback((index: number) => itemKey(items[index]!), [items]),
    overscan: 8,
  })
  const rows = virtualizer.getVirtualItems()
  const [activeKey, setActiveKey] = useState(selectedKey)
  const indexOf = (key: unknown): number => items.findIndex((item) => itemKey(item) === key)

  const activate = (index: number): void => {
    if (index < 0) return
    setActiveKey(itemKey(items[index]!))
    virtualizer.scrollToIndex(index)
  }
  useEffect(() => activate(indexOf(selectedKey)), [selectedKey])

  const atEnd = rows.at(-1)?.index === items.length - 1
  useEffect(() => {
    if (atEnd) onEndReached?.()
  }, [atEnd, items.length])

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!onSelect || event.target !== event.currentTarget) return
    const at = indexOf(activeKey)
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE_ROWS, PageUp: -PAGE_ROWS, Home: -Infinity, End: Infinity }[
      event.key
    ]
    if (step !== undefined) activate(Math.min(items.length - 1, Math.max(0, at + step)))
    else if (at >= 0 && (event.key === 'Enter' || event.key === ' ')) onSelect(items[at]!)
    else return
    event.preventDefault()
  }

  const activeRow = onSelect && rows.find(({ key }) => key === activeKey)
  return (
    <div
      ref={scroller}
      className="ck-list"
      role={onSelect ? 'listbox' : 'list'}
      aria-label={label}
      aria-activedescendant={activeRow && `${id}-${activeRow.index}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ position: 'relative', height: virtualizer.getTotalSize() }}>
        {rows.map(({ key, index, start }) => (
          <div
            key={key}
            ref={virtualizer.measureElement}
            id={`${id}-${index}`}
            className="ck-list-row"
            style={{ top: start }}
            data-index={index}
            data-active={key === activeRow?.key}
            role={onSelect ? 'option' : 'listitem'}
            aria-selected={onSelect && key === selectedKey}
            aria-setsize={items.length}
            aria-posinset={index + 1}
            onClick={() => {
              setActiveKey(itemKey(items[index]!))
              onSelect?.(items[index]!)
            }}
          >
            {children(items[index]!, index)}
          </div>
        ))}
      </div>
    </div>
  )
}
