//! What egui's menu bar lacks: F10 to get there, arrow keys that stay in the menus, and opening
//! the menu that is pointed at while another is open.

use egui::*;

/// This frame's rows, with the layer of the menu that each is in.
type Rows = Vec<(Id, LayerId)>;

fn rows_id() -> Id {
    Id::unique("menu rows")
}

/// Lets the arrow keys reach a row.
pub fn enlist(row: &Response) {
    if row.enabled() {
        row.ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<Rows>(rows_id()).push((row.id, row.layer_id))
        });
    }
}

fn focused_submenu_id() -> Id {
    Id::unique("focused submenu")
}

/// Lets the Right arrow open the submenu of this row.
pub fn enlist_submenu(row: &Response) {
    enlist(row);
    if row.has_focus() {
        row.ctx.data_mut(|data| data.insert_temp(focused_submenu_id(), true));
    }
}

/// To be called before the menus are shown. It turns Right into the Enter that egui opens a submenu with.
pub fn open_submenu_on_right_arrow(ctx: &Context) {
    let is_on_submenu = ctx.data_mut(|data| data.remove_temp(focused_submenu_id())) == Some(true);
    if is_on_submenu && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::ArrowRight)) {
        let (key, modifiers) = (Key::Enter, Modifiers::NONE);
        let enter = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        ctx.input_mut(|input| input.events.push(enter));
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

/// `asked_for` is the menu whose letter was pressed.
pub fn steer(ui: &Ui, titles: &[Response], asked_for: Option<usize>) {
    let ctx = ui.ctx();
    let rows = ctx.data_mut(|data| data.remove_temp::<Rows>(rows_id())).unwrap_or_default();
    let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let open = |title: &Response| {
        title.request_focus();
        Popup::open_id(ctx, Popup::default_response_id(title));
        ctx.request_repaint();
    };
    let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
    if let Some(index) = asked_for.filter(|_| is_free) {
        return open(&titles[index]);
    }
    let Some(current) =
        titles.iter().position(|title| Popup::is_id_open(ctx, Popup::default_response_id(title)))
    else {
        if is_free && pressed(Key::F10) {
            open(&titles[0]);
        }
        return;
    };
    let step = |back, forward| isize::from(pressed(forward)) - isize::from(pressed(back));
    let (across, down) =
        (step(Key::ArrowLeft, Key::ArrowRight), step(Key::ArrowUp, Key::ArrowDown));
    let moved = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    if across != 0 {
        open(&titles[(current + titles.len()).wrapping_add_signed(across) % titles.len()]);
    } else if down != 0 {
        walk(ctx, &rows, down);
    } else if let Some(title) = titles.iter().find(|title| {
        title.id != titles[current].id && ((moved && title.hovered()) || title.gained_focus())
    }) {
        open(title);
    }
    if across != 0 || down != 0 {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

/// Moves within the innermost open menu. A submenu's rows come before the row that opened it.
fn walk(ctx: &Context, rows: &Rows, down: isize) {
    let Some(&(_, outer)) = rows.last() else { return };
    let layer = rows.iter().map(|row| row.1).find(|&layer| layer != outer).unwrap_or(outer);
    let ids: Vec<_> = rows.iter().filter(|row| row.1 == layer).map(|row| row.0).collect();
    ctx.memory_mut(|memory| {
        let next = match ids.iter().position(|&id| memory.has_focus(id)) {
            Some(index) => (index + ids.len()).wrapping_add_signed(down) % ids.len(),
            None if down > 0 => 0,
            None => ids.len() - 1,
        };
        memory.request_focus(ids[next]);
    });
}
