export default function mockStudio(unity) {
  unity.mockClass('Studio.Greeter', { statics: { Greet: (name) => `Welcome, ${name}` } });
}
