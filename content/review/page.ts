export default { menu: 2 };
