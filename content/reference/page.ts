export default { menu: 3 };
