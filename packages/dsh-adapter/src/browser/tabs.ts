const RETRY_MS = 50
const ATTEMPTS = 100

/** Selects the conversation's tab with this label, once it is there. The host offers no way but a click. */
export function selectTab(label: string, attemptsLeft: number = ATTEMPTS): void {
  setTimeout(() => {
    const tabs = [...document.querySelectorAll<HTMLElement>('[role="tab"]:not([data-kit-view] *)')]
    const tab = tabs.find(({ textContent }) => textContent === label)
    if (tab) {
      tab.click()
      tab.focus()
    } else if (attemptsLeft > 1) selectTab(label, attemptsLeft - 1)
  }, RETRY_MS)
}
