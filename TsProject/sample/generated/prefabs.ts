// Written by `puerstage generate` from the project's prefabs. Do not edit.
import { definePrefab, type Nested } from 'puerstage';

export interface AppraisalUi {
  readonly panel: CS.UnityEngine.UI.Image;
  readonly heading: CS.UnityEngine.UI.Text;
  readonly closeButton: CS.UnityEngine.UI.Button;
  readonly label: CS.UnityEngine.UI.Text;
  readonly caption: CS.UnityEngine.UI.Text;
  readonly worthText: CS.UnityEngine.UI.Text;
  readonly finestText: CS.UnityEngine.UI.Text;
}

export const AppraisalPrefab = /* @__PURE__ */ definePrefab<AppraisalUi>("UI/Appraisal", {
  panel: { path: ["Panel"], type: () => CS.UnityEngine.UI.Image },
  heading: { path: ["Panel", "Heading"], type: () => CS.UnityEngine.UI.Text },
  closeButton: { path: ["Panel", "CloseButton"], type: () => CS.UnityEngine.UI.Button },
  label: { path: ["Panel", "CloseButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  caption: { path: ["Panel", "Caption"], type: () => CS.UnityEngine.UI.Text },
  worthText: { path: ["Panel", "WorthText"], type: () => CS.UnityEngine.UI.Text },
  finestText: { path: ["Panel", "FinestText"], type: () => CS.UnityEngine.UI.Text },
});

export interface CampUi {
  readonly chapter: CS.UnityEngine.UI.Image;
  readonly picture: CS.UnityEngine.UI.Image;
  readonly star1: CS.UnityEngine.UI.Image;
  readonly star2: CS.UnityEngine.UI.Image;
  readonly star3: CS.UnityEngine.UI.Image;
  readonly star4: CS.UnityEngine.UI.Image;
  readonly star5: CS.UnityEngine.UI.Image;
  readonly moon: CS.UnityEngine.UI.Image;
  readonly mountains: CS.UnityEngine.RectTransform;
  readonly westPeak: CS.UnityEngine.UI.Image;
  readonly eastPeak: CS.UnityEngine.UI.Image;
  readonly ridge: CS.UnityEngine.UI.Image;
  readonly crag: CS.UnityEngine.UI.Image;
  readonly tower: CS.UnityEngine.UI.Image;
  readonly parapet: CS.UnityEngine.UI.Image;
  readonly leftMerlon: CS.UnityEngine.UI.Image;
  readonly middleMerlon: CS.UnityEngine.UI.Image;
  readonly rightMerlon: CS.UnityEngine.UI.Image;
  readonly window: CS.UnityEngine.UI.Image;
  readonly island: CS.UnityEngine.RectTransform;
  readonly mound: CS.UnityEngine.UI.Image;
  readonly water: CS.UnityEngine.UI.Image;
  readonly stone1: CS.UnityEngine.UI.Image;
  readonly stone2: CS.UnityEngine.UI.Image;
  readonly stone3: CS.UnityEngine.UI.Image;
  readonly stone4: CS.UnityEngine.UI.Image;
  readonly stone5: CS.UnityEngine.UI.Image;
  readonly stone6: CS.UnityEngine.UI.Image;
  readonly ripple1: CS.UnityEngine.UI.Image;
  readonly ripple2: CS.UnityEngine.UI.Image;
  readonly ripple3: CS.UnityEngine.UI.Image;
  readonly leftPine: CS.UnityEngine.RectTransform;
  readonly leftPine_top: CS.UnityEngine.UI.Image;
  readonly leftPine_middle: CS.UnityEngine.UI.Image;
  readonly leftPine_foot: CS.UnityEngine.UI.Image;
  readonly rightPine: CS.UnityEngine.RectTransform;
  readonly rightPine_top: CS.UnityEngine.UI.Image;
  readonly rightPine_middle: CS.UnityEngine.UI.Image;
  readonly rightPine_foot: CS.UnityEngine.UI.Image;
  readonly heading: CS.UnityEngine.UI.Text;
  readonly place: CS.UnityEngine.UI.Text;
  readonly battleButton: CS.UnityEngine.UI.Button;
  readonly label: CS.UnityEngine.UI.Text;
}

export const CampPrefab = /* @__PURE__ */ definePrefab<CampUi>("UI/Camp", {
  chapter: { path: ["Chapter"], type: () => CS.UnityEngine.UI.Image },
  picture: { path: ["Chapter", "Picture"], type: () => CS.UnityEngine.UI.Image },
  star1: { path: ["Chapter", "Picture", "Star1"], type: () => CS.UnityEngine.UI.Image },
  star2: { path: ["Chapter", "Picture", "Star2"], type: () => CS.UnityEngine.UI.Image },
  star3: { path: ["Chapter", "Picture", "Star3"], type: () => CS.UnityEngine.UI.Image },
  star4: { path: ["Chapter", "Picture", "Star4"], type: () => CS.UnityEngine.UI.Image },
  star5: { path: ["Chapter", "Picture", "Star5"], type: () => CS.UnityEngine.UI.Image },
  moon: { path: ["Chapter", "Picture", "Moon"], type: () => CS.UnityEngine.UI.Image },
  mountains: { path: ["Chapter", "Picture", "Mountains"], type: () => CS.UnityEngine.RectTransform },
  westPeak: { path: ["Chapter", "Picture", "Mountains", "WestPeak"], type: () => CS.UnityEngine.UI.Image },
  eastPeak: { path: ["Chapter", "Picture", "Mountains", "EastPeak"], type: () => CS.UnityEngine.UI.Image },
  ridge: { path: ["Chapter", "Picture", "Mountains", "Ridge"], type: () => CS.UnityEngine.UI.Image },
  crag: { path: ["Chapter", "Picture", "Mountains", "Crag"], type: () => CS.UnityEngine.UI.Image },
  tower: { path: ["Chapter", "Picture", "Tower"], type: () => CS.UnityEngine.UI.Image },
  parapet: { path: ["Chapter", "Picture", "Tower", "Parapet"], type: () => CS.UnityEngine.UI.Image },
  leftMerlon: { path: ["Chapter", "Picture", "Tower", "LeftMerlon"], type: () => CS.UnityEngine.UI.Image },
  middleMerlon: { path: ["Chapter", "Picture", "Tower", "MiddleMerlon"], type: () => CS.UnityEngine.UI.Image },
  rightMerlon: { path: ["Chapter", "Picture", "Tower", "RightMerlon"], type: () => CS.UnityEngine.UI.Image },
  window: { path: ["Chapter", "Picture", "Tower", "Window"], type: () => CS.UnityEngine.UI.Image },
  island: { path: ["Chapter", "Picture", "Island"], type: () => CS.UnityEngine.RectTransform },
  mound: { path: ["Chapter", "Picture", "Island", "Mound"], type: () => CS.UnityEngine.UI.Image },
  water: { path: ["Chapter", "Picture", "Water"], type: () => CS.UnityEngine.UI.Image },
  stone1: { path: ["Chapter", "Picture", "Stone1"], type: () => CS.UnityEngine.UI.Image },
  stone2: { path: ["Chapter", "Picture", "Stone2"], type: () => CS.UnityEngine.UI.Image },
  stone3: { path: ["Chapter", "Picture", "Stone3"], type: () => CS.UnityEngine.UI.Image },
  stone4: { path: ["Chapter", "Picture", "Stone4"], type: () => CS.UnityEngine.UI.Image },
  stone5: { path: ["Chapter", "Picture", "Stone5"], type: () => CS.UnityEngine.UI.Image },
  stone6: { path: ["Chapter", "Picture", "Stone6"], type: () => CS.UnityEngine.UI.Image },
  ripple1: { path: ["Chapter", "Picture", "Ripple1"], type: () => CS.UnityEngine.UI.Image },
  ripple2: { path: ["Chapter", "Picture", "Ripple2"], type: () => CS.UnityEngine.UI.Image },
  ripple3: { path: ["Chapter", "Picture", "Ripple3"], type: () => CS.UnityEngine.UI.Image },
  leftPine: { path: ["Chapter", "Picture", "LeftPine"], type: () => CS.UnityEngine.RectTransform },
  leftPine_top: { path: ["Chapter", "Picture", "LeftPine", "Top"], type: () => CS.UnityEngine.UI.Image },
  leftPine_middle: { path: ["Chapter", "Picture", "LeftPine", "Middle"], type: () => CS.UnityEngine.UI.Image },
  leftPine_foot: { path: ["Chapter", "Picture", "LeftPine", "Foot"], type: () => CS.UnityEngine.UI.Image },
  rightPine: { path: ["Chapter", "Picture", "RightPine"], type: () => CS.UnityEngine.RectTransform },
  rightPine_top: { path: ["Chapter", "Picture", "RightPine", "Top"], type: () => CS.UnityEngine.UI.Image },
  rightPine_middle: { path: ["Chapter", "Picture", "RightPine", "Middle"], type: () => CS.UnityEngine.UI.Image },
  rightPine_foot: { path: ["Chapter", "Picture", "RightPine", "Foot"], type: () => CS.UnityEngine.UI.Image },
  heading: { path: ["Chapter", "Heading"], type: () => CS.UnityEngine.UI.Text },
  place: { path: ["Chapter", "Place"], type: () => CS.UnityEngine.UI.Text },
  battleButton: { path: ["BattleButton"], type: () => CS.UnityEngine.UI.Button },
  label: { path: ["BattleButton", "Label"], type: () => CS.UnityEngine.UI.Text },
});

export interface ConfirmUi {
  readonly panel: CS.UnityEngine.UI.Image;
  readonly questionText: CS.UnityEngine.UI.Text;
  readonly noButton: CS.UnityEngine.UI.Button;
  readonly noButton_label: CS.UnityEngine.UI.Text;
  readonly yesButton: CS.UnityEngine.UI.Button;
  readonly yesButton_label: CS.UnityEngine.UI.Text;
}

export const ConfirmPrefab = /* @__PURE__ */ definePrefab<ConfirmUi>("UI/Confirm", {
  panel: { path: ["Panel"], type: () => CS.UnityEngine.UI.Image },
  questionText: { path: ["Panel", "QuestionText"], type: () => CS.UnityEngine.UI.Text },
  noButton: { path: ["Panel", "NoButton"], type: () => CS.UnityEngine.UI.Button },
  noButton_label: { path: ["Panel", "NoButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  yesButton: { path: ["Panel", "YesButton"], type: () => CS.UnityEngine.UI.Button },
  yesButton_label: { path: ["Panel", "YesButton", "Label"], type: () => CS.UnityEngine.UI.Text },
});

export interface CurrencyBarUi {
  readonly $root: CS.UnityEngine.UI.Image;
  readonly coin: CS.UnityEngine.UI.Image;
  readonly face: CS.UnityEngine.UI.Image;
  readonly stamp: CS.UnityEngine.UI.Image;
  readonly goldText: CS.UnityEngine.UI.Text;
  readonly offlineText: CS.UnityEngine.UI.Text;
}

export const CurrencyBarPrefab = /* @__PURE__ */ definePrefab<CurrencyBarUi>("UI/Widgets/CurrencyBar", {
  $root: { path: [], type: () => CS.UnityEngine.UI.Image },
  coin: { path: ["Coin"], type: () => CS.UnityEngine.UI.Image },
  face: { path: ["Coin", "Face"], type: () => CS.UnityEngine.UI.Image },
  stamp: { path: ["Coin", "Stamp"], type: () => CS.UnityEngine.UI.Image },
  goldText: { path: ["GoldText"], type: () => CS.UnityEngine.UI.Text },
  offlineText: { path: ["OfflineText"], type: () => CS.UnityEngine.UI.Text },
});

export interface ItemCellUi {
  readonly sellButton: CS.UnityEngine.UI.Button;
  readonly gem: CS.UnityEngine.UI.Image;
  readonly sword: CS.UnityEngine.UI.Image;
  readonly tip: CS.UnityEngine.UI.Image;
  readonly guard: CS.UnityEngine.UI.Image;
  readonly shield: CS.UnityEngine.UI.Image;
  readonly point: CS.UnityEngine.UI.Image;
  readonly emblem: CS.UnityEngine.UI.Image;
  readonly nameText: CS.UnityEngine.UI.Text;
  readonly priceText: CS.UnityEngine.UI.Text;
}

export const ItemCellPrefab = /* @__PURE__ */ definePrefab<ItemCellUi>("UI/Widgets/ItemCell", {
  sellButton: { path: ["SellButton"], type: () => CS.UnityEngine.UI.Button },
  gem: { path: ["SellButton", "Gem"], type: () => CS.UnityEngine.UI.Image },
  sword: { path: ["SellButton", "Gem", "Sword"], type: () => CS.UnityEngine.UI.Image },
  tip: { path: ["SellButton", "Gem", "Sword", "Tip"], type: () => CS.UnityEngine.UI.Image },
  guard: { path: ["SellButton", "Gem", "Sword", "Guard"], type: () => CS.UnityEngine.UI.Image },
  shield: { path: ["SellButton", "Gem", "Shield"], type: () => CS.UnityEngine.UI.Image },
  point: { path: ["SellButton", "Gem", "Shield", "Point"], type: () => CS.UnityEngine.UI.Image },
  emblem: { path: ["SellButton", "Gem", "Shield", "Emblem"], type: () => CS.UnityEngine.UI.Image },
  nameText: { path: ["SellButton", "NameText"], type: () => CS.UnityEngine.UI.Text },
  priceText: { path: ["SellButton", "PriceText"], type: () => CS.UnityEngine.UI.Text },
});

export interface EquipmentUi {
  readonly background: CS.UnityEngine.UI.Image;
  readonly safeArea: CS.UnityEngine.RectTransform;
  readonly backButton: CS.UnityEngine.UI.Button;
  readonly backButton_label: CS.UnityEngine.UI.Text;
  readonly heading: CS.UnityEngine.UI.Text;
  readonly currencyBar: Nested<CurrencyBarUi>;
  readonly filters: CS.UnityEngine.RectTransform;
  readonly allButton: CS.UnityEngine.UI.Button;
  readonly allButton_label: CS.UnityEngine.UI.Text;
  readonly weaponsButton: CS.UnityEngine.UI.Button;
  readonly weaponsButton_label: CS.UnityEngine.UI.Text;
  readonly armourButton: CS.UnityEngine.UI.Button;
  readonly armourButton_label: CS.UnityEngine.UI.Text;
  readonly appraiseButton: CS.UnityEngine.UI.Button;
  readonly appraiseButton_label: CS.UnityEngine.UI.Text;
  readonly countText: CS.UnityEngine.UI.Text;
  readonly hint: CS.UnityEngine.UI.Text;
  readonly items: CS.UnityEngine.UI.ScrollRect;
  readonly viewport: CS.UnityEngine.RectTransform;
  readonly content: CS.UnityEngine.RectTransform;
  readonly itemCell: Nested<ItemCellUi>;
  readonly fightButton: CS.UnityEngine.UI.Button;
  readonly fightButton_label: CS.UnityEngine.UI.Text;
}

export const EquipmentPrefab = /* @__PURE__ */ definePrefab<EquipmentUi>("UI/Equipment", {
  background: { path: ["Background"], type: () => CS.UnityEngine.UI.Image },
  safeArea: { path: ["SafeArea"], type: () => CS.UnityEngine.RectTransform },
  backButton: { path: ["SafeArea", "BackButton"], type: () => CS.UnityEngine.UI.Button },
  backButton_label: { path: ["SafeArea", "BackButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  heading: { path: ["SafeArea", "Heading"], type: () => CS.UnityEngine.UI.Text },
  currencyBar: { path: ["SafeArea", "CurrencyBar"], prefab: CurrencyBarPrefab },
  filters: { path: ["SafeArea", "Filters"], type: () => CS.UnityEngine.RectTransform },
  allButton: { path: ["SafeArea", "Filters", "AllButton"], type: () => CS.UnityEngine.UI.Button },
  allButton_label: { path: ["SafeArea", "Filters", "AllButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  weaponsButton: { path: ["SafeArea", "Filters", "WeaponsButton"], type: () => CS.UnityEngine.UI.Button },
  weaponsButton_label: { path: ["SafeArea", "Filters", "WeaponsButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  armourButton: { path: ["SafeArea", "Filters", "ArmourButton"], type: () => CS.UnityEngine.UI.Button },
  armourButton_label: { path: ["SafeArea", "Filters", "ArmourButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  appraiseButton: { path: ["SafeArea", "AppraiseButton"], type: () => CS.UnityEngine.UI.Button },
  appraiseButton_label: { path: ["SafeArea", "AppraiseButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  countText: { path: ["SafeArea", "CountText"], type: () => CS.UnityEngine.UI.Text },
  hint: { path: ["SafeArea", "Hint"], type: () => CS.UnityEngine.UI.Text },
  items: { path: ["SafeArea", "Items"], type: () => CS.UnityEngine.UI.ScrollRect },
  viewport: { path: ["SafeArea", "Items", "Viewport"], type: () => CS.UnityEngine.RectTransform },
  content: { path: ["SafeArea", "Items", "Viewport", "Content"], type: () => CS.UnityEngine.RectTransform },
  itemCell: { path: ["SafeArea", "Items", "Viewport", "Content", "ItemCell"], prefab: ItemCellPrefab },
  fightButton: { path: ["SafeArea", "FightButton"], type: () => CS.UnityEngine.UI.Button },
  fightButton_label: { path: ["SafeArea", "FightButton", "Label"], type: () => CS.UnityEngine.UI.Text },
});

export interface LoadingUi {
  readonly background: CS.UnityEngine.UI.Image;
  readonly heading: CS.UnityEngine.UI.Text;
  readonly progress: CS.UnityEngine.UI.Image;
  readonly progressFill: CS.UnityEngine.UI.Image;
}

export const LoadingPrefab = /* @__PURE__ */ definePrefab<LoadingUi>("UI/Loading", {
  background: { path: ["Background"], type: () => CS.UnityEngine.UI.Image },
  heading: { path: ["Heading"], type: () => CS.UnityEngine.UI.Text },
  progress: { path: ["Progress"], type: () => CS.UnityEngine.UI.Image },
  progressFill: { path: ["Progress", "ProgressFill"], type: () => CS.UnityEngine.UI.Image },
});

export interface LoginUi {
  readonly background: CS.UnityEngine.UI.Image;
  readonly hills: CS.UnityEngine.RectTransform;
  readonly farHill: CS.UnityEngine.UI.Image;
  readonly middleHill: CS.UnityEngine.UI.Image;
  readonly rightHill: CS.UnityEngine.UI.Image;
  readonly nearHill: CS.UnityEngine.UI.Image;
  readonly foothill: CS.UnityEngine.UI.Image;
  readonly safeArea: CS.UnityEngine.RectTransform;
  readonly lantern: CS.UnityEngine.RectTransform;
  readonly outerGlow: CS.UnityEngine.UI.Image;
  readonly innerGlow: CS.UnityEngine.UI.Image;
  readonly handle: CS.UnityEngine.UI.Image;
  readonly hole: CS.UnityEngine.UI.Image;
  readonly roof: CS.UnityEngine.RectTransform;
  readonly slope: CS.UnityEngine.UI.Image;
  readonly frame: CS.UnityEngine.UI.Image;
  readonly glass: CS.UnityEngine.UI.Image;
  readonly flame: CS.UnityEngine.RectTransform;
  readonly tongue: CS.UnityEngine.UI.Image;
  readonly core: CS.UnityEngine.UI.Image;
  readonly base: CS.UnityEngine.UI.Image;
  readonly title: CS.UnityEngine.UI.Text;
  readonly tagline: CS.UnityEngine.UI.Text;
  readonly nameCaption: CS.UnityEngine.UI.Text;
  readonly nameField: CS.UnityEngine.UI.InputField;
  readonly nameText: CS.UnityEngine.UI.Text;
  readonly portCaption: CS.UnityEngine.UI.Text;
  readonly portField: CS.UnityEngine.UI.InputField;
  readonly portText: CS.UnityEngine.UI.Text;
  readonly startButton: CS.UnityEngine.UI.Button;
  readonly label: CS.UnityEngine.UI.Text;
  readonly statusText: CS.UnityEngine.UI.Text;
}

export const LoginPrefab = /* @__PURE__ */ definePrefab<LoginUi>("UI/Login", {
  background: { path: ["Background"], type: () => CS.UnityEngine.UI.Image },
  hills: { path: ["Background", "Hills"], type: () => CS.UnityEngine.RectTransform },
  farHill: { path: ["Background", "Hills", "FarHill"], type: () => CS.UnityEngine.UI.Image },
  middleHill: { path: ["Background", "Hills", "MiddleHill"], type: () => CS.UnityEngine.UI.Image },
  rightHill: { path: ["Background", "Hills", "RightHill"], type: () => CS.UnityEngine.UI.Image },
  nearHill: { path: ["Background", "Hills", "NearHill"], type: () => CS.UnityEngine.UI.Image },
  foothill: { path: ["Background", "Hills", "Foothill"], type: () => CS.UnityEngine.UI.Image },
  safeArea: { path: ["SafeArea"], type: () => CS.UnityEngine.RectTransform },
  lantern: { path: ["SafeArea", "Lantern"], type: () => CS.UnityEngine.RectTransform },
  outerGlow: { path: ["SafeArea", "Lantern", "OuterGlow"], type: () => CS.UnityEngine.UI.Image },
  innerGlow: { path: ["SafeArea", "Lantern", "InnerGlow"], type: () => CS.UnityEngine.UI.Image },
  handle: { path: ["SafeArea", "Lantern", "Handle"], type: () => CS.UnityEngine.UI.Image },
  hole: { path: ["SafeArea", "Lantern", "Handle", "Hole"], type: () => CS.UnityEngine.UI.Image },
  roof: { path: ["SafeArea", "Lantern", "Roof"], type: () => CS.UnityEngine.RectTransform },
  slope: { path: ["SafeArea", "Lantern", "Roof", "Slope"], type: () => CS.UnityEngine.UI.Image },
  frame: { path: ["SafeArea", "Lantern", "Frame"], type: () => CS.UnityEngine.UI.Image },
  glass: { path: ["SafeArea", "Lantern", "Glass"], type: () => CS.UnityEngine.UI.Image },
  flame: { path: ["SafeArea", "Lantern", "Flame"], type: () => CS.UnityEngine.RectTransform },
  tongue: { path: ["SafeArea", "Lantern", "Flame", "Tongue"], type: () => CS.UnityEngine.UI.Image },
  core: { path: ["SafeArea", "Lantern", "Flame", "Core"], type: () => CS.UnityEngine.UI.Image },
  base: { path: ["SafeArea", "Lantern", "Base"], type: () => CS.UnityEngine.UI.Image },
  title: { path: ["SafeArea", "Title"], type: () => CS.UnityEngine.UI.Text },
  tagline: { path: ["SafeArea", "Tagline"], type: () => CS.UnityEngine.UI.Text },
  nameCaption: { path: ["SafeArea", "NameCaption"], type: () => CS.UnityEngine.UI.Text },
  nameField: { path: ["SafeArea", "NameField"], type: () => CS.UnityEngine.UI.InputField },
  nameText: { path: ["SafeArea", "NameField", "NameText"], type: () => CS.UnityEngine.UI.Text },
  portCaption: { path: ["SafeArea", "PortCaption"], type: () => CS.UnityEngine.UI.Text },
  portField: { path: ["SafeArea", "PortField"], type: () => CS.UnityEngine.UI.InputField },
  portText: { path: ["SafeArea", "PortField", "PortText"], type: () => CS.UnityEngine.UI.Text },
  startButton: { path: ["SafeArea", "StartButton"], type: () => CS.UnityEngine.UI.Button },
  label: { path: ["SafeArea", "StartButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  statusText: { path: ["SafeArea", "StatusText"], type: () => CS.UnityEngine.UI.Text },
});

export interface MailUi {
  readonly panel: CS.UnityEngine.UI.Image;
  readonly subjectText: CS.UnityEngine.UI.Text;
  readonly closeButton: CS.UnityEngine.UI.Button;
  readonly closeButton_label: CS.UnityEngine.UI.Text;
  readonly bodyText: CS.UnityEngine.UI.Text;
  readonly equipmentButton: CS.UnityEngine.UI.Button;
  readonly equipmentButton_label: CS.UnityEngine.UI.Text;
}

export const MailPrefab = /* @__PURE__ */ definePrefab<MailUi>("UI/Mail", {
  panel: { path: ["Panel"], type: () => CS.UnityEngine.UI.Image },
  subjectText: { path: ["Panel", "SubjectText"], type: () => CS.UnityEngine.UI.Text },
  closeButton: { path: ["Panel", "CloseButton"], type: () => CS.UnityEngine.UI.Button },
  closeButton_label: { path: ["Panel", "CloseButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  bodyText: { path: ["Panel", "BodyText"], type: () => CS.UnityEngine.UI.Text },
  equipmentButton: { path: ["Panel", "EquipmentButton"], type: () => CS.UnityEngine.UI.Button },
  equipmentButton_label: { path: ["Panel", "EquipmentButton", "Label"], type: () => CS.UnityEngine.UI.Text },
});

export interface MailCellUi {
  readonly openButton: CS.UnityEngine.UI.Button;
  readonly subjectText: CS.UnityEngine.UI.Text;
  readonly senderText: CS.UnityEngine.UI.Text;
  readonly unreadDot: CS.UnityEngine.UI.Image;
}

export const MailCellPrefab = /* @__PURE__ */ definePrefab<MailCellUi>("UI/Widgets/MailCell", {
  openButton: { path: ["OpenButton"], type: () => CS.UnityEngine.UI.Button },
  subjectText: { path: ["OpenButton", "SubjectText"], type: () => CS.UnityEngine.UI.Text },
  senderText: { path: ["OpenButton", "SenderText"], type: () => CS.UnityEngine.UI.Text },
  unreadDot: { path: ["OpenButton", "UnreadDot"], type: () => CS.UnityEngine.UI.Image },
});

export interface MailboxUi {
  readonly panel: CS.UnityEngine.UI.Image;
  readonly heading: CS.UnityEngine.UI.Text;
  readonly closeButton: CS.UnityEngine.UI.Button;
  readonly label: CS.UnityEngine.UI.Text;
  readonly mails: CS.UnityEngine.RectTransform;
  readonly mailCell: Nested<MailCellUi>;
}

export const MailboxPrefab = /* @__PURE__ */ definePrefab<MailboxUi>("UI/Mailbox", {
  panel: { path: ["Panel"], type: () => CS.UnityEngine.UI.Image },
  heading: { path: ["Panel", "Heading"], type: () => CS.UnityEngine.UI.Text },
  closeButton: { path: ["Panel", "CloseButton"], type: () => CS.UnityEngine.UI.Button },
  label: { path: ["Panel", "CloseButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  mails: { path: ["Panel", "Mails"], type: () => CS.UnityEngine.RectTransform },
  mailCell: { path: ["Panel", "Mails", "MailCell"], prefab: MailCellPrefab },
});

export interface MainUi {
  readonly background: CS.UnityEngine.UI.Image;
  readonly safeArea: CS.UnityEngine.RectTransform;
  readonly portrait: CS.UnityEngine.UI.Image;
  readonly shoulders: CS.UnityEngine.UI.Image;
  readonly hood: CS.UnityEngine.UI.Image;
  readonly face: CS.UnityEngine.UI.Image;
  readonly leftEye: CS.UnityEngine.UI.Image;
  readonly rightEye: CS.UnityEngine.UI.Image;
  readonly playerName: CS.UnityEngine.UI.Text;
  readonly currencyBar: Nested<CurrencyBarUi>;
  readonly tabSlot: CS.UnityEngine.RectTransform;
  readonly menu: CS.UnityEngine.RectTransform;
  readonly campButton: CS.UnityEngine.UI.Button;
  readonly campButton_label: CS.UnityEngine.UI.Text;
  readonly tasksButton: CS.UnityEngine.UI.Button;
  readonly tasksButton_label: CS.UnityEngine.UI.Text;
  readonly equipmentButton: CS.UnityEngine.UI.Button;
  readonly equipmentButton_label: CS.UnityEngine.UI.Text;
  readonly mailboxButton: CS.UnityEngine.UI.Button;
  readonly mailboxButton_label: CS.UnityEngine.UI.Text;
  readonly badge: CS.UnityEngine.UI.Image;
  readonly badgeText: CS.UnityEngine.UI.Text;
}

export const MainPrefab = /* @__PURE__ */ definePrefab<MainUi>("UI/Main", {
  background: { path: ["Background"], type: () => CS.UnityEngine.UI.Image },
  safeArea: { path: ["SafeArea"], type: () => CS.UnityEngine.RectTransform },
  portrait: { path: ["SafeArea", "Portrait"], type: () => CS.UnityEngine.UI.Image },
  shoulders: { path: ["SafeArea", "Portrait", "Shoulders"], type: () => CS.UnityEngine.UI.Image },
  hood: { path: ["SafeArea", "Portrait", "Hood"], type: () => CS.UnityEngine.UI.Image },
  face: { path: ["SafeArea", "Portrait", "Face"], type: () => CS.UnityEngine.UI.Image },
  leftEye: { path: ["SafeArea", "Portrait", "LeftEye"], type: () => CS.UnityEngine.UI.Image },
  rightEye: { path: ["SafeArea", "Portrait", "RightEye"], type: () => CS.UnityEngine.UI.Image },
  playerName: { path: ["SafeArea", "PlayerName"], type: () => CS.UnityEngine.UI.Text },
  currencyBar: { path: ["SafeArea", "CurrencyBar"], prefab: CurrencyBarPrefab },
  tabSlot: { path: ["SafeArea", "TabSlot"], type: () => CS.UnityEngine.RectTransform },
  menu: { path: ["SafeArea", "Menu"], type: () => CS.UnityEngine.RectTransform },
  campButton: { path: ["SafeArea", "Menu", "CampButton"], type: () => CS.UnityEngine.UI.Button },
  campButton_label: { path: ["SafeArea", "Menu", "CampButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  tasksButton: { path: ["SafeArea", "Menu", "TasksButton"], type: () => CS.UnityEngine.UI.Button },
  tasksButton_label: { path: ["SafeArea", "Menu", "TasksButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  equipmentButton: { path: ["SafeArea", "Menu", "EquipmentButton"], type: () => CS.UnityEngine.UI.Button },
  equipmentButton_label: { path: ["SafeArea", "Menu", "EquipmentButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  mailboxButton: { path: ["SafeArea", "Menu", "MailboxButton"], type: () => CS.UnityEngine.UI.Button },
  mailboxButton_label: { path: ["SafeArea", "Menu", "MailboxButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  badge: { path: ["SafeArea", "Menu", "MailboxButton", "Badge"], type: () => CS.UnityEngine.UI.Image },
  badgeText: { path: ["SafeArea", "Menu", "MailboxButton", "Badge", "BadgeText"], type: () => CS.UnityEngine.UI.Text },
});

export interface StageUi {
  readonly safeArea: CS.UnityEngine.RectTransform;
  readonly retreatButton: CS.UnityEngine.UI.Button;
  readonly retreatButton_label: CS.UnityEngine.UI.Text;
  readonly stageText: CS.UnityEngine.UI.Text;
  readonly wardenName: CS.UnityEngine.UI.Text;
  readonly wardenHealth: CS.UnityEngine.UI.Image;
  readonly wardenFill: CS.UnityEngine.UI.Image;
  readonly wardenText: CS.UnityEngine.UI.Text;
  readonly warden: CS.UnityEngine.RectTransform;
  readonly aura: CS.UnityEngine.UI.Image;
  readonly leftHorn: CS.UnityEngine.RectTransform;
  readonly leftHorn_point: CS.UnityEngine.UI.Image;
  readonly rightHorn: CS.UnityEngine.RectTransform;
  readonly rightHorn_point: CS.UnityEngine.UI.Image;
  readonly cloak: CS.UnityEngine.RectTransform;
  readonly leftFold: CS.UnityEngine.UI.Image;
  readonly rightFold: CS.UnityEngine.UI.Image;
  readonly robe: CS.UnityEngine.UI.Image;
  readonly hood: CS.UnityEngine.UI.Image;
  readonly face: CS.UnityEngine.UI.Image;
  readonly clasp: CS.UnityEngine.UI.Image;
  readonly leftEye: CS.UnityEngine.UI.Image;
  readonly rightEye: CS.UnityEngine.UI.Image;
  readonly fog1: CS.UnityEngine.UI.Image;
  readonly fog2: CS.UnityEngine.UI.Image;
  readonly fog3: CS.UnityEngine.UI.Image;
  readonly heroName: CS.UnityEngine.UI.Text;
  readonly heroHealth: CS.UnityEngine.UI.Image;
  readonly heroFill: CS.UnityEngine.UI.Image;
  readonly heroText: CS.UnityEngine.UI.Text;
  readonly strikeButton: CS.UnityEngine.UI.Button;
  readonly strikeButton_label: CS.UnityEngine.UI.Text;
  readonly result: CS.UnityEngine.RectTransform;
  readonly resultText: CS.UnityEngine.UI.Text;
  readonly retryButton: CS.UnityEngine.UI.Button;
  readonly retryButton_label: CS.UnityEngine.UI.Text;
}

export const StagePrefab = /* @__PURE__ */ definePrefab<StageUi>("UI/Stage", {
  safeArea: { path: ["SafeArea"], type: () => CS.UnityEngine.RectTransform },
  retreatButton: { path: ["SafeArea", "RetreatButton"], type: () => CS.UnityEngine.UI.Button },
  retreatButton_label: { path: ["SafeArea", "RetreatButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  stageText: { path: ["SafeArea", "StageText"], type: () => CS.UnityEngine.UI.Text },
  wardenName: { path: ["SafeArea", "WardenName"], type: () => CS.UnityEngine.UI.Text },
  wardenHealth: { path: ["SafeArea", "WardenHealth"], type: () => CS.UnityEngine.UI.Image },
  wardenFill: { path: ["SafeArea", "WardenHealth", "WardenFill"], type: () => CS.UnityEngine.UI.Image },
  wardenText: { path: ["SafeArea", "WardenHealth", "WardenText"], type: () => CS.UnityEngine.UI.Text },
  warden: { path: ["SafeArea", "Warden"], type: () => CS.UnityEngine.RectTransform },
  aura: { path: ["SafeArea", "Warden", "Aura"], type: () => CS.UnityEngine.UI.Image },
  leftHorn: { path: ["SafeArea", "Warden", "LeftHorn"], type: () => CS.UnityEngine.RectTransform },
  leftHorn_point: { path: ["SafeArea", "Warden", "LeftHorn", "Point"], type: () => CS.UnityEngine.UI.Image },
  rightHorn: { path: ["SafeArea", "Warden", "RightHorn"], type: () => CS.UnityEngine.RectTransform },
  rightHorn_point: { path: ["SafeArea", "Warden", "RightHorn", "Point"], type: () => CS.UnityEngine.UI.Image },
  cloak: { path: ["SafeArea", "Warden", "Cloak"], type: () => CS.UnityEngine.RectTransform },
  leftFold: { path: ["SafeArea", "Warden", "Cloak", "LeftFold"], type: () => CS.UnityEngine.UI.Image },
  rightFold: { path: ["SafeArea", "Warden", "Cloak", "RightFold"], type: () => CS.UnityEngine.UI.Image },
  robe: { path: ["SafeArea", "Warden", "Cloak", "Robe"], type: () => CS.UnityEngine.UI.Image },
  hood: { path: ["SafeArea", "Warden", "Cloak", "Hood"], type: () => CS.UnityEngine.UI.Image },
  face: { path: ["SafeArea", "Warden", "Cloak", "Face"], type: () => CS.UnityEngine.UI.Image },
  clasp: { path: ["SafeArea", "Warden", "Cloak", "Clasp"], type: () => CS.UnityEngine.UI.Image },
  leftEye: { path: ["SafeArea", "Warden", "LeftEye"], type: () => CS.UnityEngine.UI.Image },
  rightEye: { path: ["SafeArea", "Warden", "RightEye"], type: () => CS.UnityEngine.UI.Image },
  fog1: { path: ["SafeArea", "Warden", "Fog1"], type: () => CS.UnityEngine.UI.Image },
  fog2: { path: ["SafeArea", "Warden", "Fog2"], type: () => CS.UnityEngine.UI.Image },
  fog3: { path: ["SafeArea", "Warden", "Fog3"], type: () => CS.UnityEngine.UI.Image },
  heroName: { path: ["SafeArea", "HeroName"], type: () => CS.UnityEngine.UI.Text },
  heroHealth: { path: ["SafeArea", "HeroHealth"], type: () => CS.UnityEngine.UI.Image },
  heroFill: { path: ["SafeArea", "HeroHealth", "HeroFill"], type: () => CS.UnityEngine.UI.Image },
  heroText: { path: ["SafeArea", "HeroHealth", "HeroText"], type: () => CS.UnityEngine.UI.Text },
  strikeButton: { path: ["SafeArea", "StrikeButton"], type: () => CS.UnityEngine.UI.Button },
  strikeButton_label: { path: ["SafeArea", "StrikeButton", "Label"], type: () => CS.UnityEngine.UI.Text },
  result: { path: ["SafeArea", "Result"], type: () => CS.UnityEngine.RectTransform },
  resultText: { path: ["SafeArea", "Result", "ResultText"], type: () => CS.UnityEngine.UI.Text },
  retryButton: { path: ["SafeArea", "Result", "RetryButton"], type: () => CS.UnityEngine.UI.Button },
  retryButton_label: { path: ["SafeArea", "Result", "RetryButton", "Label"], type: () => CS.UnityEngine.UI.Text },
});

export interface TaskCellUi {
  readonly $root: CS.UnityEngine.UI.Image;
  readonly titleText: CS.UnityEngine.UI.Text;
  readonly progressText: CS.UnityEngine.UI.Text;
  readonly rewardText: CS.UnityEngine.UI.Text;
  readonly progress: CS.UnityEngine.UI.Image;
  readonly progressFill: CS.UnityEngine.UI.Image;
}

export const TaskCellPrefab = /* @__PURE__ */ definePrefab<TaskCellUi>("UI/Widgets/TaskCell", {
  $root: { path: [], type: () => CS.UnityEngine.UI.Image },
  titleText: { path: ["TitleText"], type: () => CS.UnityEngine.UI.Text },
  progressText: { path: ["ProgressText"], type: () => CS.UnityEngine.UI.Text },
  rewardText: { path: ["RewardText"], type: () => CS.UnityEngine.UI.Text },
  progress: { path: ["Progress"], type: () => CS.UnityEngine.UI.Image },
  progressFill: { path: ["Progress", "ProgressFill"], type: () => CS.UnityEngine.UI.Image },
});

export interface TasksUi {
  readonly page: CS.UnityEngine.UI.Image;
  readonly heading: CS.UnityEngine.UI.Text;
  readonly rows: CS.UnityEngine.RectTransform;
  readonly taskCell: Nested<TaskCellUi>;
}

export const TasksPrefab = /* @__PURE__ */ definePrefab<TasksUi>("UI/Tasks", {
  page: { path: ["Page"], type: () => CS.UnityEngine.UI.Image },
  heading: { path: ["Page", "Heading"], type: () => CS.UnityEngine.UI.Text },
  rows: { path: ["Page", "Rows"], type: () => CS.UnityEngine.RectTransform },
  taskCell: { path: ["Page", "Rows", "TaskCell"], prefab: TaskCellPrefab },
});

export interface ToastUi {
  readonly $root: CS.UnityEngine.UI.Image;
  readonly messageText: CS.UnityEngine.UI.Text;
}

export const ToastPrefab = /* @__PURE__ */ definePrefab<ToastUi>("UI/Toast", {
  $root: { path: [], type: () => CS.UnityEngine.UI.Image },
  messageText: { path: ["MessageText"], type: () => CS.UnityEngine.UI.Text },
});
