import { byId, setStyle } from '../dom';
import type { PreviewUnity } from '../preview-unity';

/** Upright, in pixels. */
interface Device {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** What a camera cut-out at the top and a home bar at the bottom take from the safe area. */
  readonly notch: number;
  readonly homeBar: number;
}

const DEVICES: readonly Device[] = [
  { name: 'Phone', width: 1179, height: 2556, notch: 177, homeBar: 102 },
  { name: 'Tall phone', width: 1080, height: 2520, notch: 120, homeBar: 0 },
  { name: 'Small phone', width: 750, height: 1334, notch: 0, homeBar: 0 },
  { name: 'Tablet', width: 1640, height: 2360, notch: 0, homeBar: 40 },
];

/** The frame round the screen, in pixels of the page, and the controls that choose the device. */
export function setUpDeviceFrame(unity: PreviewUnity, startsSideways: boolean): void {
  const [choice, frame, room] = [byId('device', 'select'), byId('frame'), byId('room')];
  let isSideways = startsSideways;

  const apply = (): void => {
    const { notch, homeBar, ...upright } = DEVICES[choice.selectedIndex] as Device;
    const [width, height] = isSideways ? [upright.height, upright.width] : [upright.width, upright.height];
    const bezel = frame.offsetWidth - frame.clientWidth;
    const zoom = Math.max(
      0,
      Math.min((room.clientWidth - bezel) / width, (room.clientHeight - bezel) / height),
    );
    setStyle(frame, { width: `${width * zoom}px`, height: `${height * zoom}px` });
    setStyle(byId('screen'), { width: `${width}px`, height: `${height}px`, transform: `scale(${zoom})` });
    frame.style.setProperty('--notch', `${notch * zoom}px`);
    frame.style.setProperty('--home-bar', `${homeBar * zoom}px`);
    frame.classList.toggle('sideways', isSideways);

    const [side, top] = isSideways ? [notch / width, 0] : [0, notch / height];
    void unity.inTurn(() => {
      unity.setScreenSize(width, height);
      return unity.setSafeArea(side, homeBar / height, 1 - 2 * side, 1 - top - homeBar / height);
    });
  };

  choice.append(...DEVICES.map(({ name, width, height }) => new Option(`${name} · ${width} × ${height}`)));
  choice.onchange = apply;
  byId('rotate', 'button').onclick = () => {
    isSideways = !isSideways;
    apply();
  };
  new ResizeObserver(apply).observe(room);
  apply();
}
