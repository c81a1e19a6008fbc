import { byId, setStyle } from '../dom';

interface Place {
  readonly line: Element;
  readonly node: Node;
  readonly offset: number;
}

/** Draws a text area's caret and selection over the label that shows its text. */
export function drawCaret(label: HTMLElement | undefined, area: HTMLTextAreaElement): void {
  const caret = byId('caret');
  const { selectionStart, selectionEnd } = area;
  const [start, end] = label ? [placeIn(label, selectionStart), placeIn(label, selectionEnd)] : [];
  caret.hidden = !start || selectionStart !== selectionEnd;
  CSS.highlights.delete('typed');
  if (!label || !start || !end) return;
  const range = new Range();
  range.setStart(start.node, start.offset);
  range.setEnd(end.node, end.offset);
  if (!range.collapsed) CSS.highlights.set('typed', new Highlight(range));
  scrollTo(area.selectionDirection === 'backward' ? start : end, label);
  const { left, top, height } = boundsOf(start);
  setStyle(caret, {
    left: `${left}px`,
    top: `${top}px`,
    height: `${height}px`,
    background: label.style.color,
  });
}

/** On the page. It has no width. */
function boundsOf({ line, node, offset }: Place): DOMRect {
  const range = new Range();
  range.setStart(node, offset);
  const { top, height, right } = line.getBoundingClientRect();
  return new DOMRect(range.getClientRects()[0]?.left ?? right, top, 0, height);
}

/** Moves a label's lines no further than it takes to have `place` within the label. */
function scrollTo(place: Place, label: HTMLElement): void {
  const [inner, outer] = [boundsOf(place), label.getBoundingClientRect()];
  const zoom = outer.width / label.offsetWidth;
  if (!(zoom > 0)) return;
  const scroll = (name: string, least: number, most: number): void => {
    const now = Number(label.style.getPropertyValue(name));
    const wanted = Math.min(Math.max(0, now + least / zoom), now + most / zoom);
    // Measuring rounds, and the text must not tremble.
    if (Math.abs(wanted - now) > 1) label.style.setProperty(name, `${wanted}`);
  };
  scroll('--scroll-x', inner.right - outer.right, inner.left - outer.left);
  if (label.childElementCount > 1) scroll('--scroll-y', inner.bottom - outer.bottom, inner.top - outer.top);
  else label.style.removeProperty('--scroll-y');
}

/** An index that lies beyond what is drawn is at the end of that. */
function placeIn(label: HTMLElement, index: number): Place | undefined {
  let left = index;
  for (const line of label.children) {
    for (const span of line.children) {
      const { length } = span.textContent;
      // After a line's ending comes the next line.
      const holds = span.classList.contains('ending') ? left < length : left <= length;
      if (holds && span.firstChild) return { line, node: span.firstChild, offset: left };
      left -= length;
    }
  }
  const line = label.lastElementChild;
  return line ? { line, node: line, offset: line.childNodes.length } : undefined;
}
