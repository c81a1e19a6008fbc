// Never run: types.test.ts compiles it. Each expected error is a mistake that the types must catch.
import {
  BaseMediator,
  BaseViewComponent,
  defineGame,
  defineLayer,
  defineMessage,
  defineScene,
  defineViewEvent,
  redirect,
  screen,
  typed,
} from 'puerstage';

type ItemType = 'all' | 'weapon';
const Login = defineScene('login');
const Equipment = defineScene('equipment', { data: { type: 'all' as ItemType } });
const Stage = defineScene('stage', { data: { level: typed<number>() } });
const Confirm = defineLayer('confirm', { data: { text: typed<string>() }, result: typed<boolean>() });
const Bag = defineLayer('bag');
const FilterPicked = defineViewEvent<ItemType>('FilterPicked');
const GoldChanged = defineMessage<number>('GoldChanged');

class EquipmentView extends BaseViewComponent {
  pick() {
    this.emit(FilterPicked, 'weapon');
    // @ts-expect-error a payload of another type
    this.emit(FilterPicked, 'hat');
    // @ts-expect-error no payload
    this.emit(FilterPicked);
    // @ts-expect-error a message is not a view event
    this.emit(GoldChanged, 1);
  }
}

class EquipmentMediator extends BaseMediator<typeof Equipment, EquipmentView> {
  protected override async didRegister() {
    this.bind(FilterPicked, (type) => (this.contextData.type = type));
    const answer: boolean | undefined = await this.ask(Confirm, { text: 'Sell?' });
    if (answer) await this.goTo(Stage, { level: 1 }, { replace: true });
    await this.goTo(Equipment);
    await this.goBack(Stage);
    // @ts-expect-error the player may dismiss a question
    (await this.ask(Confirm, { text: '' })) satisfies boolean;
    // @ts-expect-error a field with no default must be passed
    await this.goTo(Stage);
    // @ts-expect-error nor may it be undefined
    await this.goTo(Stage, { level: undefined });
    // @ts-expect-error a misspelt field
    await this.goTo(Equipment, { tpye: 'all' });
    // @ts-expect-error a route with no fields
    await this.goTo(Login, { type: 'all' });
    // @ts-expect-error a layer is not a scene
    await this.goTo(Bag);
    // @ts-expect-error a scene is not a layer
    await this.addSubLayers(Login);
    // @ts-expect-error a value of another type
    await this.goBack(Equipment, { type: 'hat' });
    // @ts-expect-error a scene has no result
    await this.close(true);
    // @ts-expect-error a view event is not a message
    this.on(FilterPicked, () => undefined);
    // @ts-expect-error a message is not a view event
    this.bind(GoldChanged, () => undefined);
  }
}

class ConfirmMediator extends BaseMediator<typeof Confirm> {
  async answer() {
    await this.close(this.contextData.text.length > 0);
    // @ts-expect-error a result of another type
    await this.close('yes');
  }
}

export default defineGame({
  start: Login,
  screens: [
    screen(Equipment, EquipmentView, EquipmentMediator, { guards: [({ data }) => data.type === 'all'] }),
    screen(Confirm, BaseViewComponent, ConfirmMediator),
    // @ts-expect-error the mediator of another route
    screen(Stage, EquipmentView, EquipmentMediator),
    // @ts-expect-error the mediator of another view
    screen(Equipment, BaseViewComponent, EquipmentMediator),
    // @ts-expect-error a redirect lacks a field
    screen(Login, BaseViewComponent, BaseMediator, { guards: [() => redirect(Stage)] }),
    // @ts-expect-error a guard gives no verdict
    screen(Bag, BaseViewComponent, BaseMediator, { guards: [() => undefined] }),
  ],
});
