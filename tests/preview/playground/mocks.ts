export default function mockStudio(unity) {
  unity.mockClass('Studio.Greeter', { statics: { Greet: (name) => `Welcome, ${name}` } });
  let said = '';
  const say = (what) =>
    function ({ pointerDrag }) {
      if (pointerDrag) this.GetComponent('TextMeshProUGUI').text = said += `${pointerDrag.name} ${what};`;
    };
  unity.mockComponent('Studio.Slot', {
    messages: { OnPointerEnter: say('entered'), OnPointerExit: say('left'), OnDrop: say('dropped') },
  });
}
